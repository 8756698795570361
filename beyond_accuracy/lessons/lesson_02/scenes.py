"""The four outcomes, as boxes of pupils."""

from beyond_accuracy.explore.cases import Boxes
from beyond_accuracy.explore.charts import Bars
from beyond_accuracy.explore.controls import Slider
from beyond_accuracy.explore.explorer import Explorer, Scene
from helpers.counts import Counts
from helpers.language import say
from helpers.text import formatted

__all__ = ["four_counts"]


def four_counts() -> Explorer:
    """What happens to accuracy as the pupils of one school move between the boxes?"""
    girls, boys = 20, 80
    boxes, bars = Boxes(girls, boys, (say("girl"), say("boy"))), Bars(girls + boys, rows=2)

    def scene(tp: int, fp: int) -> Scene:
        counts = Counts(tp=tp, fp=fp, fn=girls - tp, tn=boys - fp)
        rows = [
            (say("right: TP {tp} and TN {tn}", tp=tp, tn=counts.tn), {"tp": tp, "tn": counts.tn}),
            (say("wrong: FN {fn} and FP {fp}", fn=counts.fn, fp=fp), {"fn": counts.fn, "fp": fp}),
        ]
        return [
            boxes.draw(counts, taps=True),
            bars.draw(say("The right predictions beside the wrong ones."), rows),
            f"{say('accuracy = (TP + TN) / all')} = ({tp} + {counts.tn}) / {counts.total} "
            f"= {formatted(counts.accuracy, '.0%')}",
        ]

    return Explorer(
        scene,
        Slider(say("girls picked"), range(girls + 1), 20),
        Slider(say("boys picked"), range(boys + 1), 10),
        hint=say("Tap a box to send one of its pupils to the box beside it."),
    )
