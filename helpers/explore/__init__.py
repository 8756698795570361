"""Pictures to grab. Each function answers one question of a lesson, and `Explorer` makes others."""

from helpers.explore.charts import Chart, Scale
from helpers.explore.controls import Slider
from helpers.explore.explorer import Explorer
from helpers.explore.scenes.classes import class_size, matrix_views
from helpers.explore.scenes.decisions import cost, prevalence
from helpers.explore.scenes.means import beta, f1_square
from helpers.explore.scenes.outcomes import four_counts, rarity, threshold
from helpers.explore.scenes.ranking import curves, pairs
from helpers.explore.scenes.samples import sample_size
from helpers.explore.sliding import sliders

__all__ = [
    "Chart",
    "Explorer",
    "Scale",
    "Slider",
    "beta",
    "class_size",
    "cost",
    "curves",
    "f1_square",
    "four_counts",
    "matrix_views",
    "pairs",
    "prevalence",
    "rarity",
    "sample_size",
    "sliders",
    "threshold",
]
