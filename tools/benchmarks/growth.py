"""What ten times the rows costs, and what starting up costs."""

import subprocess
import sys
from collections.abc import Callable
from functools import partial

from benchmarks.measuring import Work, peak_megabytes, seconds
from benchmarks.workloads import areas, labels, matrix, report, saved, scored, two_by_two
from beyond_accuracy.reading import read_predictions


def print_growth() -> None:
    print("\n| work | 1 million rows | 10 million rows | time | memory |\n|---|--:|--:|--:|--:|")
    jobs: dict[str, Callable[[int], Work]] = {
        "`Counts.from_labels`": lambda rows: partial(two_by_two, *labels(rows, 2)),
        "`ConfusionMatrix.from_labels`": lambda rows: partial(matrix, *labels(rows, 10)),
        "Sweep": lambda rows: partial(areas, *scored(rows)),
        "`read_predictions`, CSV": lambda rows: partial(read_predictions, saved(rows)),
        "`make_report` and `save`, CSV": lambda rows: partial(report, saved(rows)),
        "The same, with 10,000 units": lambda rows: partial(report, saved(rows, 10**4), "patient"),
    }
    for title, prepare in jobs.items():
        works = map(prepare, (10**6, 10**7))
        small, large = [(seconds(work), peak_megabytes(work)) for work in works]
        sizes = " | ".join(f"{took * 1e3:,.1f} ms, {peak:,.0f} MB" for took, peak in (small, large))
        print(f"| {title} | {sizes} | {large[0] / small[0]:.1f}x | {large[1] / small[1]:.1f}x |")


def print_import_times() -> None:
    print()
    for module in ("numpy", "helpers"):
        took = seconds(partial(subprocess.check_call, [sys.executable, "-c", f"import {module}"]))
        print(f"python -c 'import {module}': {took * 1e3:.0f} ms")
