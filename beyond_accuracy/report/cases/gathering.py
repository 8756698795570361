"""Whatever a user hands to the report, as Evidence, with every doubt that was met on the way."""

import warnings
from contextlib import ExitStack
from dataclasses import replace
from os import PathLike
from typing import Any

import pandas as pd

from beyond_accuracy.reading.files import opened
from beyond_accuracy.report.cases import doubts
from beyond_accuracy.report.cases.columns import from_arrays, from_table
from beyond_accuracy.report.cases.evidence import (
    Doubt,
    Evidence,
    from_counts,
    weigh,
    with_rival_made_comparable,
)
from beyond_accuracy.report.cases.units import Sampling
from helpers.counts import Counts
from helpers.inputs.arguments import check_prices, require
from helpers.inputs.errors import briefly
from helpers.inputs.labels import Label
from helpers.matrix import ConfusionMatrix
from helpers.text import quoted

Options = dict[str, Any]
ROLES = ("actual", "predicted", "score")


def gather(
    source: Any,
    y_pred: Any = None,
    *,
    scores: Any = None,
    positive: Label | None = None,
    threshold: float | None = None,
    by: Any = None,
    against: Any = None,
    unit: Any = None,
    false_alarm: float | None = None,
    miss: float | None = None,
    labels: Any = None,
    **reading: Any,
) -> Evidence:
    """Takes the arguments of `make_report`."""
    arrays = {"y_pred": y_pred, "scores": scores, "labels": labels}
    extras = {"by": by, "against": against, "unit": None if unit is False else unit}
    with warnings.catch_warnings(record=True) as raised, ExitStack() as errors:
        warnings.simplefilter("always", UserWarning)  # these belong in the report itself
        errors.enter_context(briefly())
        _refuse_unfit_options(source, arrays, extras | {"threshold": threshold}, reading)
        prices, cases, said = _prices(false_alarm, miss), None, []
        if _is_table(source):
            asked = {role: reading.get(role) for role in ROLES} | _given(extras)
            file = opened(source, asked, reading.get("encoding"), reading.get("sheet"))
            table = errors.enter_context(file)  # from here on, an error names the file
            cases = from_table(table, reading.get("case", "error"), positive)
            said = [*table.notes, *doubts.about_columns(cases, table)]
        elif not isinstance(source, Counts | ConfusionMatrix):
            cases = from_arrays(source, positive, **arrays, **extras)
        evidence = weigh(cases, positive, threshold) if cases else from_counts(source, positive)
        evidence = with_rival_made_comparable(evidence)
        require(
            evidence.positive is not None or not prices,
            "Prices need a positive class. Name it with positive=, or leave the prices out.",
        )
    said += [str(warning.message) for warning in raised if warning.category is UserWarning]
    said += [*doubts.about_answers(evidence), *(doubts.about_classes(cases) if cases else [])]
    sampling, on_units = doubts.about_units(cases, unit is False) if cases else (Sampling.ROWS, [])
    found = [*map(Doubt, dict.fromkeys(said)), *doubts.about_scores(evidence), *on_units]
    return replace(evidence, as_read=cases, sampling=sampling, doubts=found, prices=prices)


def _prices(false_alarm: float | None, miss: float | None) -> dict[str, float]:
    if false_alarm is None and miss is None:
        return {}
    if false_alarm is None or miss is None:
        raise TypeError("Give both prices: false_alarm= and miss=.")
    check_prices(false_alarm, miss)
    return {"false_alarm": false_alarm, "miss": miss}


def _is_table(source: Any) -> bool:
    """A DataFrame of one column is just the true labels."""
    is_frame = isinstance(source, pd.DataFrame) and source.shape[1] != 1
    return is_frame or isinstance(source, str | PathLike)


def _given(options: Options) -> Options:
    return {name: value for name, value in options.items() if value is not None}


def _refuse_unfit_options(source: Any, arrays: Options, others: Options, reading: Options) -> None:
    if unknown := [name for name in reading if name not in (*ROLES, "encoding", "sheet", "case")]:
        raise TypeError(f"make_report has no option {quoted(unknown)}. See help(make_report).")
    if isinstance(source, Counts | ConfusionMatrix):
        if unfit := [*_given(arrays | others), *reading]:
            raise TypeError(
                f"{quoted(unfit)} needs the cases themselves, and these are only counts."
            )
    elif _is_table(source):
        if _given(arrays):
            raise TypeError(
                "With a file or a DataFrame, name its columns with predicted= and score=."
            )
    elif "score" in reading:
        raise TypeError("score= names a column in a table. Pass an array as scores=.")
    elif reading:
        raise TypeError(f"{quoted([*reading])} is not an option for arrays.")
