"""Pictures to grab. Each function answers one question of a lesson, and `Explorer` makes others."""

from helpers.explore.charts import Chart, Scale
from helpers.explore.controls import Slider
from helpers.explore.explorer import Explorer
from helpers.explore.scenes.classes import class_size, matrix_views
from helpers.explore.scenes.comparing import coin_tosses, overlap
from helpers.explore.scenes.decisions import break_even, cost, prevalence
from helpers.explore.scenes.failures import errors, groups
from helpers.explore.scenes.judges import chance_agreement, judge
from helpers.explore.scenes.luck import catches, draws, plausible, resamples
from helpers.explore.scenes.means import beta, f1_square
from helpers.explore.scenes.outcomes import four_counts, rarity, threshold
from helpers.explore.scenes.probabilities import bands, penalties, repair
from helpers.explore.scenes.ranking import curves, pairs
from helpers.explore.scenes.samples import sample_size
from helpers.explore.scenes.splits import best_of_many, folds
from helpers.explore.sliding import sliders

__all__ = [
    "Chart",
    "Explorer",
    "Scale",
    "Slider",
    "bands",
    "best_of_many",
    "beta",
    "break_even",
    "catches",
    "chance_agreement",
    "class_size",
    "coin_tosses",
    "cost",
    "curves",
    "draws",
    "errors",
    "f1_square",
    "folds",
    "four_counts",
    "groups",
    "judge",
    "matrix_views",
    "overlap",
    "pairs",
    "penalties",
    "plausible",
    "prevalence",
    "rarity",
    "repair",
    "resamples",
    "sample_size",
    "sliders",
    "threshold",
]
