"""Set formulas with MathJax as the site is built. This is also a Sphinx extension.

Each becomes SVG for the eye, and MathML for a screen reader. MathJax is what JupyterLab uses too.
It is JavaScript, which dukpy runs without Node.
"""

import re
from functools import cache, cached_property
from importlib.metadata import distribution
from pathlib import Path

from docutils import nodes
from dukpy import JSInterpreter
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.writers.html5 import HTML5Translator

PACKAGE = "sphinx-mathjax-offline"
PARTS = "loader core adaptors/liteDOM input/tex-full output/svg output/svg/fonts/tex"
BEFORE = "var global = globalThis, MathJax = { loader: { require() {} } }"
SET = """
var { adaptors, core, handlers, input, mathjax, output } = MathJax._;
var adaptor = adaptors.liteAdaptor.liteAdaptor(), spoken;
handlers.html_ts.RegisterHTMLHandler(adaptor);
var needsABrowser = ["bussproofs"], hidesErrors = ["noerrors", "noundefined"];
var font = new output.svg.fonts.tex_ts.TeXFont();
var svg = new output.svg_ts.SVG({ font, fontCache: "none" });
var pages = [];
function addPage() {
    var tex = new input.tex_ts.TeX({
        packages: input.tex.AllPackages.AllPackages
            .filter((name) => ![...needsABrowser, ...hidesErrors].includes(name)),
        formatError(_, error) { throw error },
    });
    tex.postFilters.add(({ data }) => {
        spoken = new core.MmlTree.SerializedMmlVisitor.SerializedMmlVisitor().visitTree(data.root);
    });
    return pages.push(mathjax.mathjax.document("", { InputJax: tex, OutputJax: svg })) - 1;
}
function set({ page, source, display }) {
    try {
        return { drawn: adaptor.outerHTML(pages[page].convert(source, { display })), spoken };
    } catch (error) {
        return { why: error.message };
    }
}"""


class BadFormula(Exception):
    pass


class Formulas:
    """Those of one page. As in Jupyter, a command that one defines is known to those after it."""

    def __init__(self, page: str) -> None:
        self.page = page

    @cached_property
    def _number(self) -> int:
        return int(_engine().evaljs("addPage()"))

    def html(self, tex: str, is_display: bool) -> str:
        result = _engine().evaljs("set(dukpy)", page=self._number, source=tex, display=is_display)
        if "why" in result:
            formula, why = " ".join(tex.split()), result["why"]
            raise BadFormula(f"{self.page} has a formula that cannot be set: {formula}\n{why}")
        spoken = re.sub(r"\n\s*", "", result["spoken"])
        return (
            f'<span class="formula"><span aria-hidden="true">{result["drawn"]}</span>'
            f'<span class="spoken">{spoken}</span></span>'
        )


@cache
def _engine() -> JSInterpreter:
    folder = Path(str(distribution(PACKAGE).locate_file(f"{PACKAGE}/static/mathjax")))
    scripts = [(folder / f"{part}.js").read_text(encoding="utf-8") for part in PARTS.split()]
    engine = JSInterpreter()
    for script in (BEFORE, *scripts, SET):
        engine.evaljs(f"{script};0")
    return engine


def offer_styles(static: Path) -> None:
    styles = _engine().evaljs("adaptor.textContent(svg.styleSheet(pages[addPage()]))")
    (static / "mathjax.css").write_text(styles, encoding="utf-8")


def _set_page(app: Sphinx, page: nodes.document) -> None:
    formulas = Formulas(str(app.env.doc2path(app.env.docname, base=False)))
    for node in page.findall(lambda node: isinstance(node, nodes.math | nodes.math_block)):
        assert isinstance(node, nodes.Element)
        try:
            node["html"] = formulas.html(node.astext(), isinstance(node, nodes.math_block))
        except BadFormula as bad:
            logging.getLogger(__name__).warning(str(bad))  # which fails the build
            node["html"] = ""


def _write(writer: HTML5Translator, node: nodes.Element) -> None:
    tag = "div" if isinstance(node, nodes.math_block) else "span"
    opening = writer.starttag(node, tag, "", CLASS="math notranslate")
    writer.body.append(f"{opening}{node['html']}</{tag}>")
    raise nodes.SkipNode


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_html_math_renderer("built", (_write, None), (_write, None))
    app.add_css_file("mathjax.css", priority=400)
    app.add_css_file("formulas.css")
    app.connect("doctree-read", _set_page, priority=300)  # before headings are copied
    return {"parallel_read_safe": True}
