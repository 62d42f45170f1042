"""Every test runs with the real model, and without the settings of whoever runs it."""

import pytest
from hypothesis import settings

import gusum

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=150, database=None
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _real_model_and_no_settings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GUSUM_CONFIG_DIR", str(tmp_path_factory.mktemp("settings")))
        patch.delenv("NO_COLOR", raising=False)
        gusum.download_model()
        yield
