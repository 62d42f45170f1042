"""The options that do one thing and exit."""

import gusum
from gusum_tui.arguments import Request
from gusum_tui.messages import showing_progress, tell


def list_methods() -> int:
    methods = gusum.methods()
    width = max(len(method.name) for method in methods)
    for method in methods:
        try:
            print(f"{method.name:{width}}  {gusum.one_line(gusum.describe_method(method))}")
        except gusum.PluginError as error:
            tell(str(error))
    return 0


def download(request: Request) -> int:
    with showing_progress():
        folder = gusum.download_model(request.options)
    tell(f"the model is ready in {folder}")
    return 0
