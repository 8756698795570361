"""Turn a lesson into a reveal.js deck, as its cells' slide metadata directs."""

import base64
import hashlib
import re
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from course import lessons

TEMPLATE = lessons.ROOT / "docs" / "site" / "deck.html"


def _tex(source: str, options: dict[str, Any]) -> str:
    return rf"\[{escape(source)}\]" if options["display_mode"] else rf"\({escape(source)}\)"


MARKDOWN = MarkdownIt().enable("table").use(dollarmath_plugin, renderer=_tex)


@dataclass
class Slide:
    topic: str  # the heading that it falls under
    parts: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def html(self) -> str:
        has_heading = any("<h1" in part or "<h2" in part for part in self.parts)
        topic = "" if has_heading else f'<p class="topic">{escape(self.topic)}</p>'
        notes = f'<aside class="notes">{"".join(self.notes)}</aside>' if self.notes else ""
        return f"<section>{topic}{''.join(self.parts)}{notes}</section>"


def picture_tag(output: Any, pictures: Path) -> str:
    """Save an output's PNG, and return an <img> for a page in a folder beside `pictures`."""
    png = base64.b64decode(output.data["image/png"])
    name = f"{hashlib.sha256(png).hexdigest()[:16]}.png"
    (pictures / name).write_bytes(png)
    width = output.metadata.get("image/png", {}).get("width", 700)
    alt = escape(output.data["text/plain"])
    return f'<img class="picture" src="../{pictures.name}/{name}" width="{width}" alt="{alt}">'


def _output_html(output: Any, pictures: Path) -> str:
    data = output.get("data", {})
    if "image/png" in data:
        return picture_tag(output, pictures)
    if "text/html" in data:
        return f'<div class="result">{data["text/html"]}</div>'
    return f'<pre class="result">{escape(output.get("text") or data["text/plain"]).rstrip()}</pre>'


def _pieces(cell: Any, pictures: Path) -> list[str]:
    """A cell's HTML: one piece for each output, as each fills a slide."""
    if cell.cell_type == "markdown":
        html = MARKDOWN.render(lessons.without_comments(cell.source))
        for name, attachment in cell.get("attachments", {}).items():
            kind, content = next(iter(attachment.items()))
            html = html.replace(f"attachment:{name}", f"data:{kind};base64,{content}")
        html = re.sub(r'(href="[\w-]+)\.ipynb', r"\1.html", html)  # another lesson's deck
        # Sharing a name, a question's options open one at a time. A solution lies open.
        state = "open" if "solution" in cell.metadata.get("tags", []) else f'name="{cell.id}"'
        return [html.replace("<details>", f"<details {state}>")]
    pieces = [_output_html(output, pictures) for output in cell.get("outputs", [])] or [""]
    if pieces == [""] or "show-code" in cell.metadata.get("tags", []):
        pieces[0] = highlight(cell.source, PythonLexer(), HtmlFormatter(noclasses=True)) + pieces[0]
    return pieces


def slides_of(notebook: Any, pictures: Path) -> list[Slide]:
    topic = lessons.title(notebook)
    slides: list[Slide] = []
    early_notes: list[str] = []
    for cell in notebook.cells:
        kind = cell.metadata.get("slideshow", {}).get("slide_type") or "-"
        opens_section = cell.cell_type == "markdown" and cell.source.startswith("## ")
        if opens_section:
            topic = cell.source.splitlines()[0].removeprefix("## ")
        if kind == "skip":
            continue
        first, *others = _pieces(cell, pictures)
        if kind == "notes":  # those that open a section belong to its first slide
            is_early = opens_section or early_notes or not slides
            (early_notes if is_early else slides[-1].notes).extend([first, *others])
            continue
        if kind in ("slide", "subslide") or not slides:
            slides.append(Slide(topic, notes=early_notes))
            early_notes = []
        fragment = " fragment" if kind == "fragment" else ""
        slides[-1].parts.append(f'<div class="part{fragment}">{first}</div>')
        slides += [Slide(topic, [f'<div class="part">{piece}</div>']) for piece in others]
    return slides


def deck_html(notebook: Any, pictures: Path) -> str:
    slides = "\n".join(slide.html() for slide in slides_of(notebook, pictures))
    page = Template(TEMPLATE.read_text(encoding="utf-8"))
    return page.substitute(title=escape(lessons.title(notebook)), slides=slides)
