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


def put_text_first(app: Sphinx, failure: Exception | None) -> None:
    """Scripts run in order once the text is shown, and only the search page loads the index."""
    if failure:
        return
    for name in {*app.env.found_docs, "genindex", "search"}:
        page = Path(app.outdir, f"{name}.html")
        head, end, body = page.read_text(encoding="utf-8").partition("</head>")
        head = ICONS.sub("", head)
        if name != "search":
            head = BLOCKING.sub("<script defer ", SEARCH.sub("", head))
        page.write_text(head + end + body, encoding="utf-8")
