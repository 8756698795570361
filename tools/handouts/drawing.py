"""The cheat sheet, the README's picture and the site's icon."""

from typing import Any

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.patches import Circle, Rectangle

from beyond_accuracy import course
from course import lessons
from helpers import Counts, plots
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
    (0, 2): ("recall, sensitivity", fraction("TP", "TP + FN")),
    (1, 2): ("specificity", fraction("TN", "TN + FP")),
    (2, 0): ("precision", fraction("TP", "TP + FP")),
    (2, 1): ("negative\npredictive value", fraction("TN", "TN + FN")),
    (2, 2): ("accuracy", fraction("TP + TN", r"all\ cases")),
}
SUMMARIES = [
    ("F1", fraction(r"2\,TP", r"2\,TP + FN + FP")),
    ("F-beta", fraction(r"(1+\beta^2)\,TP", r"(1+\beta^2)\,TP + \beta^2\,FN + FP")),
    ("balanced\naccuracy", fraction("recall + specificity", "2")),
    ("MCC", fraction(r"TP \cdot TN - FP \cdot FN", r"\sqrt{(TP+FP)(TP+FN)(TN+FP)(TN+FN)}")),
]
REMINDERS = [
    ("Baseline", "Always answering with the commonest class."),
    ("Beta", "Above 1 favours recall; below 1, precision."),
    ("Macro, micro", "One vote per class; one vote per case."),
    ("AUC", "Share of pairs ranked rightly. Chance: 0.5."),
    ("Average precision", "Chance: the share of positives."),
    ("Prevalence", "Precision falls as positives get rarer."),
    ("Threshold", "If calibrated: cost of FP / (cost of FP + cost of FN)."),
    ("Intervals", "Wilson for a share, bootstrap for the rest."),
    ("A fair test", "What is new in use must be new in the test."),
    ("Two models", "Compare case by case, not by overlapping intervals."),
    ("Probabilities", "Check bands of scores; Brier score, with its baseline."),
    ("Groups", "Slice each metric, and give each slice an interval."),
    ("0/0", "Undefined, not zero."),
]


def metric_guide() -> list[list[str]]:
    """The rows of the lessons' own table, if its lesson is there."""
    cells = [c for p in lessons.LESSONS for c in lessons.tagged(lessons.read(p), "metric-guide")]
    rows = [line for c in cells[:1] for line in c.source.splitlines() if line.startswith("|")][2:]
    return [[text.strip() for text in row.strip("|").split("|")] for row in rows]


def heading(ax: Axes, x: float, y: float, text: str, size: int = 13, **font: Any) -> None:
    write(ax, x, y, text, ha="left", fontsize=size, fontweight="bold", color=GREEN, **font)


def draw_matrix(ax: Axes) -> None:
    width, height = CELL
    for place, outcome in enumerate(LAYOUTS["course"]):
        x, y = LEFT + place % 2 * width, TOP + place // 2 * height
        ax.add_patch(Rectangle((x, y), width, height, fc=TINTS[outcome], ec="white", lw=3))
        write(ax, x + width / 2, y + 11, outcome.upper(), fontsize=20, fontweight="bold")
        write(ax, x + width / 2, y + 19.5, OUTCOME_NAMES[outcome])
    for at, name in enumerate(("positive", "negative")):
        write(ax, LEFT + (at + 0.5) * width, TOP - 6, f"predicted\n{name}")
        write(ax, LEFT - 2, TOP + (at + 0.5) * height, f"actual\n{name}", ha="right")
    for (row, column), (name, formula) in MARGINS.items():
        middle, y = LEFT + (column + 0.5) * width + (3 if column == 2 else 0), TOP + row * height
        write(ax, middle, y + 6, name, fontweight="bold", fontsize=10)
        write(ax, middle, y + 18, formula, fontsize=12)


def draw_rows(ax: Axes, top: float, rows: Any, second_column: float, step: float) -> None:
    for at, (first, second) in enumerate(rows):
        y = top + at * step
        write(ax, 160, y, first, ha="left", fontsize=9)
        write(ax, second_column, y, second, ha="left", fontsize=9)
        ax.plot([160, 285], [y + step / 2] * 2, color=RULE, linewidth=1)


def cheat_sheet() -> Any:
    figure = plt.figure(figsize=(A4[0] / 25.4, A4[1] / 25.4))
    ax = figure.add_axes((0, 0, 1, 1), xlim=(0, A4[0]), ylim=(A4[1], 0))
    ax.set_axis_off()
    (title,), font = lettering([f"{course.title()}: cheat sheet"])
    heading(ax, 12, 15, title, size=min(20, int(700 / width_in_ems(title))), **font)
    write(ax, 12, 24, "Positive is the class you look for. Always say which it is.", ha="left")
    draw_matrix(ax)
    heading(ax, 12, 131, "One number")
    for at, (name, formula) in enumerate(SUMMARIES):
        write(ax, 12, 143 + 16.5 * at, name, ha="left", fontweight="bold", fontsize=10)
        write(ax, 40, 143 + 16.5 * at, formula, ha="left", fontsize=12)
    if guide := metric_guide():
        heading(ax, 160, 35, "Which metric when")
        draw_rows(ax, 43, guide, second_column=228, step=7.2)
    top = 106 if guide else 35
    heading(ax, 160, top, "Remember")
    draw_rows(ax, top + 8, REMINDERS, second_column=194, step=7)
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
