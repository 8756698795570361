"""What counts as a label, the order of the classes, and which class is positive."""

import difflib
import re
import unicodedata
import warnings
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any

import numpy as np
from numpy.typing import NDArray

from helpers.inputs.columns import as_column, is_missing
from helpers.language import phrase, say
from helpers.text import quoted

Label = str | int | bool
MAX_CLASSES = 2_000


def checked_labels(distinct: list[Any], column: NDArray[Any], name: str) -> list[Label]:
    # One more than the limit is enough to tell missing values and scores from IDs.
    suspects = distinct[: MAX_CLASSES + 1]
    if any(map(is_missing, suspects)):
        position = next(i for i, value in enumerate(column.tolist()) if is_missing(value))
        raise ValueError(
            f"{name} has a missing label ({column[position]!s}) at position {position}, "
            "counting from 0. Fill it in. Leaving out a case that the model could not answer "
            "would flatter the model."
        )
    classes = [as_label(value, name) for value in suspects]
    refuse_too_many(len(distinct), name)
    return classes


def as_label(value: Any, name: str) -> Label:
    """The plain Python form of one label, in which 1.0 is 1."""
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, str | int):
        return value
    if not isinstance(value, float):
        raise TypeError(
            f"{name} holds {value!r}, a {type(value).__name__}. Use text, whole numbers or bools."
        )
    if not value.is_integer():
        raise ValueError(
            f"{name} holds values such as {value:g}: these look like scores, not labels. "
            "Choose a threshold first, as in scores >= 0.5."
        )
    return int(value)


def refuse_too_many(count: int, name: str) -> None:
    if count > MAX_CLASSES:
        raise ValueError(
            f"Found {count:,} distinct labels in {name}, and the limit is {MAX_CLASSES:,} "
            "classes. Is this an ID column? If it holds a model's free text, first replace every "
            "answer that names no class by one label, such as 'unusable'."
        )


def checked_list(labels: Iterable[Label]) -> list[Label]:
    """A user's `labels=`, as distinct labels of one kind."""
    if isinstance(labels, str | Set) or not isinstance(labels, Iterable):
        raise TypeError(f"labels must be a list of classes in order, not {labels!r}.")
    column = as_column(list(labels), "labels")
    listed = checked_labels(column.tolist(), column, "labels")
    _refuse_mixed_kinds({"labels": listed})
    if len(set(listed)) < len(listed):
        repeated = next(label for label in listed if listed.count(label) > 1)
        raise ValueError(f"labels lists {repeated!r} twice. Name each class once.")
    return listed


def order_classes(
    found: Mapping[str, Sequence[Label]], labels: Iterable[Label] | None = None
) -> list[Label]:
    """The order of `labels`; without it, an inferred positive class first, otherwise sorted."""
    seen = [label for column in found.values() for label in column]
    if labels is not None:
        listed = checked_list(labels)
        _refuse_mixed_kinds({**found, "labels": listed})
        if unlisted := sorted(set(seen) - set(listed)):
            raise ValueError(
                f"The data holds {quoted(unlisted)}, which labels= ({quoted(listed)}) does not "
                "list. Add or correct it: no case is ever dropped."
            )
        return listed
    _refuse_mixed_kinds(found)
    if not all(isinstance(label, bool) for label in seen):
        seen = [int(label) if isinstance(label, bool) else label for label in seen]
    classes = sorted(set(seen))
    refuse_too_many(len(classes), " and ".join(found))
    if twins := find_twins(classes):
        raise ValueError(
            f"The labels {twins[0]!r} and {twins[1]!r} differ only by case, spaces or the like. "
            "Spell them alike or, for two classes, list both in a ConfusionMatrix's labels=."
        )
    return classes[::-1] if inferred_positive(classes) is not None else classes


def _refuse_mixed_kinds(found: Mapping[str, Sequence[Label]]) -> None:
    example = {
        isinstance(label, str): f"{label!r} in {name}"
        for name, column in reversed(list(found.items()))
        for label in column
    }
    if len(example) > 1:
        raise ValueError(
            f"The labels set numbers against text: {example[False]}, but {example[True]}. "
            "Convert them to one kind."
        )


def folded(label: Label) -> str:
    """A label's spelling with case, spaces, letter width and a closing full stop taken out."""
    text = "".join(unicodedata.normalize("NFKC", str(label)).casefold().split())
    return re.sub(r"(?<=\w)[.。]$", "", text)


def find_twins(classes: Iterable[Label]) -> tuple[Label, Label] | None:
    """Two labels that differ only by case, spaces or the like, if there are any."""
    first: dict[str, Label] = {}
    for label in classes:
        if (twin := first.setdefault(folded(label), label)) != label:
            return twin, label
    return None


def inferred_positive(classes: Sequence[Label]) -> Label | None:
    """True or 1 where convention settles it: bools, {0, 1} and {-1, 1}."""
    if set(classes) <= {0, 1} or set(classes) <= {-1, 1}:
        return True if isinstance(classes[0], bool) else 1
    return None


def named_apart(actual: Sequence[Label], predicted: Sequence[Label]) -> str | None:
    """What is amiss if the truth and the predictions seem to have their own names for classes."""
    if set(actual) & set(predicted) or inferred_positive([*actual, *predicted]) is not None:
        return None
    return (
        f"The true labels ({quoted(actual, 4)}) and the predicted ones ({quoted(predicted, 4)}) "
        "share no class, so every case counts as wrong. If these are two sets of names for the "
        "same classes, rename one set, as with pandas' .map()."
    )


def choose_positive(classes: Sequence[Label], positive: Label | None) -> Label:
    """The class to look for: the one named, once checked, or else the conventional one."""
    if positive is None:
        if (inferred := inferred_positive(classes)) is None:
            fault = phrase(
                "Say which class you are looking for with positive=. The labels are {labels}."
            )
            raise ValueError(say(fault, labels=quoted(classes)))
        return inferred
    positive = as_label(positive, "positive")
    if positive in classes:
        return classes[classes.index(positive)]
    blanks = {"positive": positive, "labels": quoted(classes)}
    if (near := _near_match(positive, classes)) is not None:
        fault = phrase(
            "positive={positive!r} is not among the labels ({labels}). Did you mean {near!r}?"
        )
        raise ValueError(say(fault, near=near, **blanks))
    _refuse_mixed_kinds({"the data": classes, "positive": [positive]})
    doubt = phrase(
        "positive={positive!r} is not among the labels ({labels}), "
        "so every case counts as negative."
    )
    warnings.warn(say(doubt, **blanks), stacklevel=4)
    return positive


def _near_match(positive: Label, classes: Sequence[Label]) -> Label | None:
    spellings = {folded(label): label for label in classes}
    if folded(positive) in spellings:
        return spellings[folded(positive)]
    # A batch that is all "normal" has not misspelt "abnormal", nor is "type 3" a slip for "type 2".
    if len(classes) > 1 and not re.search(r"\d", str(positive)):
        for close in difflib.get_close_matches(folded(positive), spellings, n=1, cutoff=0.75):
            return spellings[close]
    return None
