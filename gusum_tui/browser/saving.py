"""A summary written to a file, in one of the export formats."""

import os
from pathlib import Path
from typing import NamedTuple

import gusum
from gusum_tui.browser.html_page import as_html
from gusum_tui.export import as_json, as_markdown, as_text

FORMATS = {
    ".md": ("Markdown", "the key sentences as a list"),
    ".html": ("HTML", "one page, with the highlights"),
    ".json": ("JSON", "with spans, scores and keywords"),
    ".txt": ("Text", "one sentence a line"),
}


class Export(NamedTuple):
    summary: gusum.Summary
    document: gusum.Document | None
    """None for a summary of several documents."""
    name: str
    sections: bool
    paths: tuple[str, ...] = ()
    """The files that were summarized, with those that gave no sentence."""

    def formatted(self, extension: str) -> str:
        if extension == ".html":
            return as_html(self.summary, self.document, self.name)
        if extension == ".json":
            return as_json(self.summary.to_dict())
        if extension == ".txt":
            return as_text(self.summary, sections=self.sections)
        title = gusum.escape_markdown((self.document and self.document.title) or self.name)
        return f"# {title}\n\n{as_markdown(self.summary, sections=self.sections)}"

    def save(self, path: str, extension: str, *, replace: bool) -> bool:
        """False, with nothing written, if the file exists and may not be replaced."""
        target = Path(os.path.expanduser(path))
        sources = {each.source for each in self.summary.sentences if each.source}
        sources.update(self.paths)
        data = (self.formatted(extension) + "\n").encode("utf-8", "replace")
        try:
            if target.exists() and any(Path(s).exists() and target.samefile(s) for s in sources):
                raise gusum.InputError("that is the document itself; choose another name")
            if target.exists() and not target.is_file():
                raise gusum.InputError("that is not a file; choose another name")
            with open(target, "wb" if replace else "xb") as file:
                file.write(data)
        except FileExistsError:
            return False
        except OSError as error:
            cause = (error.strerror or str(error)).lower()
            raise gusum.InputError(f"{cause}; choose another place") from None
        return True
