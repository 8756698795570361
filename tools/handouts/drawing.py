"""The cheat sheet, the README's picture and the site's icon."""

from typing import Any

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.patches import Circle, Rectangle

from beyond_accuracy import course, languages
from course import lessons
from helpers import Counts, language, plots
from helpers.language import phrase, say
from helpers.plots.canvas import COLOURS, GREEN, OUTCOME_NAMES, RULE, write
from helpers.plots.fonts import lettering, width_in_ems
from helpers.plots.grids import LAYOUTS, TINTS

IMAGES = lessons.ROOT / "images"
A4 = (297, 210)  # millimetres, on its side
LEFT, TOP, CELL = 34, 42, (37, 27)  # where the matrix stands


def fraction(top: str, bottom: str) -> str:
    return rf"$\dfrac{{\mathrm{{{top}}}}}{{\mathrm{{{bottom}}}}}$"


# Each stands beside the row, or under the column, that is its denominator.
MARGINS = {
    (0, 2): (phrase("recall, sensitivity"), fraction("TP", "TP + FN")),
    (1, 2): (phrase("specificity"), fraction("TN", "TN + FP")),
    (2, 0): (phrase("precision"), fraction("TP", "TP + FP")),
    (2, 1): (phrase("negative\npredictive value"), fraction("TN", "TN + FN")),
    (2, 2): (phrase("accuracy"), fraction("TP + TN", "TP + FP + FN + TN")),
}
SUMMARIES = [
    ("F1", fraction(r"2\,TP", r"2\,TP + FN + FP")),
    ("F-beta", fraction(r"(1+\beta^2)\,TP", r"(1+\beta^2)\,TP + \beta^2\,FN + FP")),
    (phrase("balanced\naccuracy"), phrase("(recall + specificity) / 2")),
    ("MCC", fraction(r"TP \cdot TN - FP \cdot FN", r"\sqrt{(TP+FP)(TP+FN)(TN+FP)(TN+FN)}")),
]
REMINDERS = [
    (phrase("Baseline"), phrase("Always answering with the commonest class.")),
    (phrase("Beta"), phrase("Above 1 favours recall; below 1, precision.")),
    (phrase("Macro, micro"), phrase("One vote per class; one vote per case.")),
    ("AUC", phrase("Share of pairs ranked rightly. Chance: 0.5.")),
    (phrase("Average precision"), phrase("Chance: the share of positives.")),
    (phrase("Prevalence"), phrase("Precision falls as positives get rarer.")),
    (phrase("Threshold"), phrase("If calibrated: cost of FP / (cost of FP + cost of FN).")),
    (phrase("Intervals"), phrase("Wilson for a share, bootstrap for the rest.")),
    (phrase("A fair test"), phrase("What is new in use must be new in the test.")),
    (phrase("Two models"), phrase("Compare case by case, not by overlapping intervals.")),
    (phrase("Probabilities"), phrase("Check bands of scores; Brier score, with its baseline.")),
    (phrase("Groups"), phrase("Slice each metric, and give each slice an interval.")),
    ("0/0", phrase("Undefined, not zero.")),
]


def metric_guide() -> list[list[str]]:
    """The rows of the lessons' own table, if its lesson is there."""
    cells = [c for p in lessons.LESSONS for c in lessons.tagged(lessons.read(p), "metric-guide")]
    rows = [line for c in cells[:1] for line in c.source.splitlines() if line.startswith("|")][2:]
    return [[text.strip() for text in row.strip("|").split("|")] for row in rows]


def heading(ax: Axes, x: float, y: float, text: str, size: int = 13) -> None:
    write(ax, x, y, text, ha="left", fontsize=size, fontweight="bold", color=GREEN)


def draw_matrix(ax: Axes) -> None:
    width, height = CELL
    for place, outcome in enumerate(LAYOUTS["course"]):
        x, y = LEFT + place % 2 * width, TOP + place // 2 * height
        ax.add_patch(Rectangle((x, y), width, height, fc=TINTS[outcome], ec="white", lw=3))
        write(ax, x + width / 2, y + 11, outcome.upper(), fontsize=20, fontweight="bold")
        write(ax, x + width / 2, y + 19.5, say(OUTCOME_NAMES[outcome]))
    for at, name in enumerate((say("positive"), say("negative"))):
        write(ax, LEFT + (at + 0.5) * width, TOP - 6, say("predicted\n{name}", name=name))
        write(ax, LEFT - 2, TOP + (at + 0.5) * height, say("actual\n{name}", name=name), ha="right")
    for (row, column), (name, formula) in MARGINS.items():
        middle, y = LEFT + (column + 0.5) * width + (3 if column == 2 else 0), TOP + row * height
        write(ax, middle, y + 6, say(name), fontweight="bold", fontsize=10)
        write(ax, middle, y + 18, formula, fontsize=12)


def draw_rows(ax: Axes, top: float, rows: Any, second_column: float, step: float) -> None:
    for at, (first, second) in enumerate(rows):
        y = top + at * step
        write(ax, 160, y, say(first), ha="left", fontsize=9)
        write(ax, second_column, y, say(second), ha="left", fontsize=9)
        ax.plot([160, 285], [y + step / 2] * 2, color=RULE, linewidth=1)


def cheat_sheet() -> Any:
    figure = plt.figure(figsize=(A4[0] / 25.4, A4[1] / 25.4))
    ax = figure.add_axes((0, 0, 1, 1), xlim=(0, A4[0]), ylim=(A4[1], 0))
    ax.set_axis_off()
    title = say("{course}: cheat sheet", course=course.title())
    heading(ax, 12, 15, title, size=min(20, int(700 / width_in_ems(title))))
    write(ax, 12, 24, say("Positive is the class you look for. Always say which it is."), ha="left")
    draw_matrix(ax)
    heading(ax, 12, 131, say("One number"))
    for at, (name, formula) in enumerate(SUMMARIES):
        write(ax, 12, 143 + 16.5 * at, say(name), ha="left", fontweight="bold", fontsize=10)
        write(ax, 40, 143 + 16.5 * at, say(formula), ha="left", fontsize=12)
    if guide := metric_guide():
        heading(ax, 160, 35, say("Which metric when"))
        draw_rows(ax, 43, guide, second_column=228, step=7.2)
    top = 106 if guide else 35
    heading(ax, 160, top, say("Remember"))
    draw_rows(ax, top + 8, REMINDERS, second_column=194, step=7)
    for text in ax.texts:
        if not text.get_text().startswith(r"$\dfrac"):
            (words,), font = lettering([text.get_text()])
            text.set(text=words, **font)
    return figure


def overview() -> Any:
    pupils, axes = Counts(tp=20, fp=10, fn=0, tn=70), plots.panels(2, (13, 4.2))
    titles = {
        "precision": "Precision: can I trust a flag?",
        "recall": "Recall: were they all found?",
    }
    for ax, (metric, title) in zip(axes, titles.items(), strict=True):
        plots.dots(pupils, ("girl", "boy"), metric, title=title, ax=ax)
    return axes[0].figure


def icon() -> Any:
    figure = plt.figure(figsize=(0.5, 0.5))
    ax = figure.add_axes((0, 0, 1, 1), xlim=(-0.5, 1.5), ylim=(1.5, -0.5))
    ax.set_axis_off()
    for place, outcome in enumerate(LAYOUTS["course"]):
        ax.add_patch(Circle((place % 2, place // 2), 0.42, color=COLOURS[outcome]))
    return figure


def main() -> None:
    sheet = cheat_sheet()
    with plt.rc_context({"pdf.fonttype": 42}):  # so that its text can be searched and copied
        sheet.savefig(IMAGES / "cheat-sheet.pdf", metadata={"CreationDate": None})
    for name, figure in {"cheat-sheet": sheet, "overview": overview(), "icon": icon()}.items():
        figure.savefig(IMAGES / f"{name}.png", dpi=128, metadata={"Software": None})
    for code in course.translations():
        with language.using(languages.load(code)):  # type 42 cannot hold this font's outlines
            path = lessons.ROOT / "notebooks" / code / f"cheat-sheet.{code}.pdf"
            cheat_sheet().savefig(path, metadata={"CreationDate": None})
