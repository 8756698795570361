"""Reading a large file and reporting on it, beside pandas reading it."""

from functools import partial
from itertools import product

import numpy as np
import pandas as pd

from benchmarks.measuring import seconds_in_turn
from benchmarks.workloads import report, saved
from beyond_accuracy.reading import read_predictions


def print_file_times() -> None:
    path = saved(10**6)
    theirs, ours = pd.read_csv(path), read_predictions(path)
    np.testing.assert_array_equal(ours.y_true, theirs.actual)
    np.testing.assert_array_equal(ours.scores, theirs.score)
    print("\n| work on a million rows | pandas keeps text in | time | `read_csv` | ratio | aim |")
    print("|---|---|--:|--:|--:|--:|")
    works = ("`read_predictions`", read_predictions, 2.5), ("`make_report` and `save`", report, 25)
    # pandas reads text much faster when pyarrow is there, which the course does not require.
    for storage, (title, work, most) in product(("python", "pyarrow"), works):
        with pd.option_context("mode.string_storage", storage):
            took, bare = seconds_in_turn(partial(work, path), partial(pd.read_csv, path))
        missed = "" if took / bare <= most else " (missed)"
        print(
            f"| {title} | {storage} | {took * 1e3:,.0f} ms | {bare * 1e3:,.0f} ms "
            f"| {took / bare:.1f}x | {most}x{missed} |"
        )
