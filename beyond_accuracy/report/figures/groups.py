"""Where does the model fail? Each group's figures, and whether any is worse than luck explains."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from beyond_accuracy.report.cases.columns import Cases
from beyond_accuracy.report.cases.evidence import Evidence
from beyond_accuracy.report.figures.estimates import caption, of_ranking, of_share
from beyond_accuracy.report.page.parts import Answer, Finding, Section
from helpers.inputs.encoding import Encoded
from helpers.tables import Table
from helpers.text import apart, quoted, shortened
from helpers.thresholds import ThresholdSweep

HIGHER_IS_WORSE = "false positive rate"
Shares = dict[str, tuple[Any, Any]]  # for each metric, every group's numerator and denominator


def by_group(evidence: Evidence, cases: Cases, groups: Encoded) -> Answer:
    assert cases.predicted is not None

    def count(chosen: Any) -> Any:
        return np.bincount(groups.codes[chosen], minlength=len(groups.classes))

    sizes = count(slice(None))
    is_right = cases.actual.among(cases.classes) == cases.predicted.among(cases.classes)
    shares: Shares = {"accuracy": (count(is_right), sizes)}
    columns: dict[str, Any] = {"cases": sizes.tolist()}
    if evidence.positive is not None:
        actual, flagged = (
            each.equals(evidence.positive) for each in (cases.actual, cases.predicted)
        )
        columns["positives"] = count(actual).tolist()
        shares = {
            "precision": (count(actual & flagged), count(flagged)),
            "recall": (count(actual & flagged), count(actual)),
            HIGHER_IS_WORSE: (count(flagged & ~actual), count(~actual)),
        }
    columns |= {
        name: [of_share(*pair).text() for pair in zip(*both, strict=True)]
        for name, both in shares.items()
    }
    said = "95% intervals by Wilson's method."
    if cases.scores is not None:
        members = (groups.codes == at for at in range(len(sizes)))
        sweeps = (
            ThresholdSweep(cases.scores[each & actual], cases.scores[each & ~actual])
            for each in members
        )
        columns["AUC"] = [of_ranking(sweep, may_resample=False)["AUC"].text() for sweep in sweeps]
        said = "95% intervals: DeLong for AUC, and Wilson for the others."

    name = cases.name_of("by", "by=")
    rows = list(
        zip((shortened(str(group)) for group in groups.classes), *columns.values(), strict=True)
    )
    table = Table(["group", *columns], rows, caption(said, rows))
    alike = (
        f"No group in {name} trails the others by more than luck would explain, on "
        f"{', '.join(shares)}. That does "
        "not show that they are alike, since a small group can hide a large gap."
    )
    found = list(_worst(shares, groups, name)) or [Finding(alike, 14)]
    return found, Section("Each group", table=table)


def _worst(shares: Shares, groups: Encoded, name: str) -> Iterator[Finding]:
    from scipy.stats import hypergeom

    # Among many groups one looks bad by luck, so the 5% is shared among all the looks we take.
    level = 0.05 / (len(groups.classes) * len(shares))
    for metric, (part, whole) in shares.items():
        good = whole - part if metric == HIGHER_IS_WORSE else part
        p_values = hypergeom.cdf(good, whole.sum(), good.sum(), whole)  # Fisher's exact test
        if len(behind := np.flatnonzero((p_values < level) & (whole > 0))):
            at = min(behind, key=lambda at: good[at] / whole[at])
            own, rest = apart(
                [part[at] / whole[at], (part.sum() - part[at]) / (whole.sum() - whole[at])]
            )
            yield Finding(
                f"In {name}, the worst group that trails by more than luck on {metric} is "
                f"{quoted([groups.classes[at]])}: {own}, against {rest} for the others together "
                "(Fisher's exact test, allowing for the number of groups and metrics).",
                14,
            )
