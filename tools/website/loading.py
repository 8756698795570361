"""What a page fetches, and when. These are hooks for source/conf.py."""

import re
from pathlib import Path

from sphinx.application import Sphinx

from website import editions, python_bundle

# The theme's templates have no setting for these. Its style sheet draws the same icons from a font.
ICONS = re.compile(r'<script defer src="[^"]*/fontawesome\.js[^"]*"></script>')
SEARCH = re.compile(r'<script src="[^"]*\b(searchtools|language_data|searchindex)\.js"></script>')
# Scripts within the page need documentation_options.js at once.
BLOCKING = re.compile(r'<script (?=src="(?![^"]*documentation_options\.js))')


def list_python_files(app: Sphinx) -> None:
    """In the page itself, so that it can give their size without fetching anything."""
    listed = Path(app.srcdir, editions.to_english(), "static", "python", python_bundle.LIST)
    files = listed.read_text(encoding="utf-8") if listed.is_file() else "[]"
    if editions.to_english():  # every language shares one Python
        files = files.replace('"python/', f'"../{editions.to_english()}_static/python/')
    app.add_js_file(None, body=files, type="application/json", id="python-files")


def _with_text_first(page: str, is_search: bool) -> str:
    """Scripts run in order once the text is shown, and only the search page loads the index."""
    head, end, body = page.partition("</head>")
    head = ICONS.sub("", head)
    if not is_search:
        head = BLOCKING.sub("<script defer ", SEARCH.sub("", head))
    return head + end + body


def finish_pages(app: Sphinx, failure: Exception | None) -> None:
    """What the theme has no setting for is changed in the written pages."""
    if failure:
        return
    for name in {*app.env.found_docs, "genindex", "search"}:
        page = Path(app.outdir, f"{name}.html")
        html = _with_text_first(page.read_text(encoding="utf-8"), is_search=name == "search")
        page.write_text(editions.with_the_theme_translated(html), encoding="utf-8")
