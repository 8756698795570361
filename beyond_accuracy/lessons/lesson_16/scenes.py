"""The people behind an average."""

import numpy as np
from numpy.typing import ArrayLike

from beyond_accuracy.explore.controls import Slider
from beyond_accuracy.explore.explorer import Explorer, Scene
from beyond_accuracy.explore.shapes import box, disc, group, panel, placed, tappable, text
from helpers.inputs.arguments import require

__all__ = ["speakers"]

ACROSS = 15


def speakers(who: ArrayLike, y_true: ArrayLike, y_pred: ArrayLike) -> Explorer:
    """How does the model treat each speaker? Labels and predictions are True or False."""
    voices, actual, flagged = np.asarray(who), np.asarray(y_true, bool), np.asarray(y_pred, bool)
    require(len(voices) == len(actual) == len(flagged), "Give three lists of the same length.")
    found, sizes = np.unique(voices, return_counts=True)
    require(
        1 < len(found) <= 15 and sizes.max() <= 75,
        "Give from 2 to 15 speakers, with up to 75 snippets each.",
    )
    names = found.tolist()

    def scene(name: int) -> Scene:
        buttons = [
            tappable(
                placed(
                    32 + 64 * (at % 5),
                    60 + 66 * (at // 5),
                    disc(27, "green shade" if each == name else "tn tint"),
                    text(0, 0, str(each), "bold"),
                ),
                slider=0,
                stop=at,
            )
            for at, each in enumerate(names)
        ]
        wanted, others = (flagged[(voices == name) & side] for side in (actual, ~actual))
        shapes, top = [], 10
        for caption, flags, kinds in (
            ("the wanted vowel", wanted, ("fn", "tp")),
            ("other vowels", others, ("tn", "fp")),
        ):
            marks = [
                placed(
                    13 + 21 * (at % ACROSS),
                    top + 24 + 21 * (at // ACROSS),
                    disc(7.5, kind) if flags is wanted else box(-7, -7, 14, 14, kind),
                )
                for at, flag in enumerate(sorted(flags.tolist(), reverse=True))
                for kind in [f"case {kinds[flag]}"]
            ]
            shapes.append(group([text(5, top, caption, "start"), *marks]))
            top += 42 + 21 * -(-len(flags) // ACROSS)
        return [
            panel("The speakers to choose from.", text(160, 10, "speakers"), *buttons),
            panel(
                "This speaker's snippets, filled if they are flagged.",
                *shapes,
                text(160, 220, "a filled mark is a flagged snippet", "small"),
            ),
            f"Speaker {name}: the model finds {wanted.sum()} of {len(wanted)}, "
            f"and wrongly flags {others.sum()} of {len(others)}.",
        ]

    hint = "Tap a speaker to see what the model made of their snippets."
    return Explorer(scene, Slider("speaker", names, names[0]), hint=hint)
