"""The threshold that trades precision for recall."""

import numpy as np

from beyond_accuracy.explore.cases import Boxes, Strip
from beyond_accuracy.explore.charts import round_ticks
from beyond_accuracy.explore.controls import Slider
from beyond_accuracy.explore.explorer import Explorer, Scene
from helpers.language import say
from helpers.plots.cases import formula
from helpers.thresholds import ThresholdSweep

__all__ = ["threshold"]


def threshold(sweep: ThresholdSweep, names: tuple[str, str] = ("positive", "negative")) -> Explorer:
    """What happens to precision and recall as a threshold moves through the scores?"""
    finite = sweep.thresholds[np.isfinite(sweep.thresholds)]
    stops = round_ticks(finite.min(initial=0), finite.max(initial=1), most=50)
    strip = Strip(sweep, stops, names)
    boxes = Boxes(len(sweep.positive_scores), len(sweep.negative_scores), names)

    def scene(at: float) -> Scene:
        counts = sweep.at(at)
        return [
            strip.draw(at),
            boxes.draw(counts),
            formula(counts, "precision"),
            formula(counts, "recall"),
        ]

    slider = Slider(say("threshold"), stops, stops[len(stops) // 2])
    return Explorer(scene, slider, hint=say("Drag the threshold through the dots."))
