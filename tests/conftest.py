"""Every test runs with the real model, and without the settings of whoever runs it."""

import os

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


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skip_in_ci((yield))


def _no_skip_in_ci(report):
    if report.skipped and os.environ.get("GUSUM_TEST_NO_SKIPS"):
        report.outcome, report.longrepr = (
            "failed",
            f"skipped, though all is installed: {report.longrepr}",
        )
    return report
