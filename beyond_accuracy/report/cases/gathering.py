"""Whatever a user hands to the report, as Evidence, with every doubt that was met on the way."""

import warnings
from dataclasses import replace
from os import PathLike
from typing import Any

import pandas as pd

from beyond_accuracy.reading.files import opened
from beyond_accuracy.report.cases import doubts
from beyond_accuracy.report.cases.columns import Cases, from_arrays, from_table
from beyond_accuracy.report.cases.evidence import Evidence, from_counts, weigh
from beyond_accuracy.report.page.parts import Finding
from helpers.counts import Counts
from helpers.inputs.errors import briefly
from helpers.inputs.labels import Label
from helpers.matrix import ConfusionMatrix
from helpers.text import quoted

Options = dict[str, Any]
ROLES = ("actual", "predicted", "score")


def gather(
    source: Any,
    arrays: Options,
    extras: Options,
    reading: Options,
    positive: Label | None,
    threshold: float | None,
) -> Evidence:
    with warnings.catch_warnings(record=True) as raised:  # these belong in the report itself
        warnings.simplefilter("always", UserWarning)
        with briefly():
            _refuse_unfit_options(source, arrays, extras | {"threshold": threshold}, reading)
        if _is_table(source):
            asked = {role: reading.get(role) for role in ROLES} | _given(extras)
            with opened(source, asked, reading.get("encoding"), reading.get("sheet")) as table:
                read: Cases | None = (cases := from_table(table, reading.get("case", "error")))
                evidence = weigh(cases, positive, threshold)
                said = [*table.notes, *doubts.about_columns(cases, table)]
        else:
            with briefly():
                is_counted = isinstance(source, Counts | ConfusionMatrix)
                read = None if is_counted else from_arrays(source, **arrays, **extras)
                evidence = (
                    weigh(read, positive, threshold) if read else from_counts(source, positive)
                )
                said = []
    said += [str(warning.message) for warning in raised if warning.category is UserWarning]
    said += [*doubts.about_answers(evidence), *(doubts.about_classes(read) if read else [])]
    found = [Finding(text, 10) for text in dict.fromkeys(said)]
    found += [Finding(text, 7) for text in doubts.about_scores(evidence)]
    return replace(evidence, as_read=read, doubts=found)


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
