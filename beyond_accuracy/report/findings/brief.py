"""The opening of a report, for someone who has to decide and has not taken the course."""

import math
from collections.abc import Iterator

from beyond_accuracy.report.cases.evidence import Evidence
from beyond_accuracy.report.cases.units import Sampling
from beyond_accuracy.report.figures import Figures
from beyond_accuracy.report.figures.estimates import Estimate, Verdict
from beyond_accuracy.report.figures.groups import HIGHER_IS_WORSE
from beyond_accuracy.report.figures.prices import Costs, Plan
from beyond_accuracy.report.findings.general import FAIR_TEST
from beyond_accuracy.report.findings.wording import money, rival_name
from helpers.text import apart, counted, formatted, quoted

WIDE = 0.2  # an interval for a share that leaves this much open calls for a larger test
LUCK = {
    Verdict.AHEAD: "That lead is more than luck.",
    Verdict.COULD_BE_LUCK: "That lead could be luck.",
}
SAVING = {
    Verdict.AHEAD: "That saving is more than luck.",
    Verdict.COULD_BE_LUCK: "That saving could be luck.",
}
FAILING = {
    "accuracy": "is wrong more often",
    "precision": "is wrong in more of its flags",
    "recall": "misses more of what it should find",
    HIGHER_IS_WORSE: "raises more false alarms",
}


def in_brief(evidence: Evidence, figures: Figures) -> dict[str, str]:
    """A few sentences under each of a few lead-ins."""
    paragraphs = {
        "What it does": _what_it_does(evidence),
        "Beside doing nothing": _beside_nothing(evidence, figures),
        "What its errors cost": _in_money(figures.costs),
        "Beside the other model": _beside_the_rival(evidence, figures),
        "Where it fails": _where_it_fails(figures),
        "How sure we are": _how_sure(evidence, figures),
        "What to do next": _next_steps(evidence, figures),
    }
    return {lead: text for lead, sentences in paragraphs.items() if (text := " ".join(sentences))}


def _percent(value: object) -> str:
    return formatted(value, ".0%")


def _what_it_does(evidence: Evidence) -> Iterator[str]:
    matrix, cases = evidence.matrix, counted(evidence.matrix.total, "case")
    if evidence.units is not None and evidence.cases:
        column = evidence.cases.name_of("unit", "unit=")
        cases += f", which come from {counted(evidence.units.max() + 1, 'id')} in {column}"
    yield f"The model was tested on {cases}."
    if evidence.positive is None:
        right = int(matrix.table.trace())
        yield f"It got {right:,} right and {matrix.total - right:,} wrong."
        classes = {label: c for label, c in matrix.per_class.items() if c.positives}
        label, c = min(classes.items(), key=lambda item: item[1].recall)
        if c.fn:
            yield (
                f"It did worst on {quoted([label])}, where it found {c.tp:,} of "
                f"{c.positives:,} ({_percent(c.recall)})."
            )
        return
    c, label = matrix.per_class[evidence.positive], quoted([evidence.positive])
    if c.positives:
        yield (
            f"Of the {c.positives:,} that really are {label}, it found {c.tp:,} "
            f"({_percent(c.recall)}) and missed {c.fn:,}."
        )
    else:
        yield f"None of them really is {label}, so there was nothing to find."
    if c.flagged:
        yield (
            f"In all it flagged {counted(c.flagged, 'case')} as {label}, which includes "
            f"{counted(c.fp, 'false alarm')}."
        )
    else:
        yield f"It flagged no case at all as {label}."


def _beside_nothing(evidence: Evidence, figures: Figures) -> Iterator[str]:
    matrix, labels = evidence.matrix, figures.labels
    accuracy, baseline = apart([matrix.accuracy, matrix.baseline], ".1%")
    yield (
        f"The model is right on {accuracy} of the cases, and always answering "
        f"{quoted([labels.commonest])} would be right on {baseline}."
    )
    if labels.over_baseline.value <= 0:
        yield "So by that count the model is no better here."
    elif labels.over_baseline.verdict in LUCK:
        yield LUCK[labels.over_baseline.verdict]
    if evidence.positive not in (None, labels.commonest) and _finds_some(evidence):
        yield f"Doing nothing would also miss every case of {quoted([evidence.positive])}."


def _finds_some(evidence: Evidence) -> bool:
    return evidence.positive is not None and evidence.matrix.per_class[evidence.positive].tp > 0


def _in_money(costs: Costs | None) -> Iterator[str]:
    if costs is None:
        return
    bill, use = costs.deciding, "Used as it stands"
    cases = f"these {counted(bill.cases, 'case')}"
    if costs.with_model is Plan.THRESHOLD:
        cases = f"the {counted(bill.cases, 'case')} that were kept apart to check that"
        use = f"With every score of {costs.threshold} or more flagged"
        use = use if math.isfinite(costs.threshold or 0) else "With no score flagged"
    simple = {Plan.NOBODY: "no case", Plan.EVERYBODY: "every case"}[bill.without]
    yield (
        f"A false alarm was priced at {money(bill.prices['false_alarm'])}, and a miss at "
        f"{money(bill.prices['miss'])}. {use}, the model's errors cost "
        f"{money(bill.cost(costs.with_model))} on {cases}. The cheapest way to do without it is "
        f"to flag {simple}, which costs {money(bill.cost(bill.without))}."
    )
    if costs.saving.value > 0 and costs.saving.verdict in SAVING:
        yield SAVING[costs.saving.verdict]


def _beside_the_rival(evidence: Evidence, figures: Figures) -> Iterator[str]:
    if not (comparison := figures.comparison):
        return
    name = rival_name(evidence)
    skill = {
        "AUC": "at putting the cases in the right order",
        "F1": "at finding cases without false alarms",
        "accuracy": "at getting cases right",
    }[comparison.decided_by]
    yield {
        Verdict.AHEAD: f"This model is better than {name} {skill}, by more than luck.",
        Verdict.BEHIND: f"This model is worse than {name} {skill}, by more than luck.",
        Verdict.COULD_BE_LUCK: f"The test does not show whether this model or {name} is better.",
        Verdict.WITHHELD: f"The report cannot say whether this model or {name} is better.",
        None: f"It cannot yet be compared with {name}, as one of the two seems to be reversed.",
    }[comparison.verdict]
    if evidence.rival_threshold is not None:
        yield f"That model's scores were cut at {evidence.rival_threshold}, which may not suit it."


def _where_it_fails(figures: Figures) -> Iterator[str]:
    if not (groups := figures.groups) or not groups.tested:
        return
    for metric, group, *_ in groups.trailing:
        yield f"In the group {quoted([group])} it {FAILING[metric]} than in the others."
    if groups.trailing:
        yield "That is more than luck."
    else:
        yield "No group is shown to fare worse than the others, though a small one can hide a gap."


def _main_share(evidence: Evidence, figures: Figures) -> Estimate:
    if evidence.positive is None:
        return figures.labels.accuracy
    return figures.labels.per_class[evidence.positive]["recall"]


def _how_sure(evidence: Evidence, figures: Figures) -> Iterator[str]:
    if evidence.sampling is Sampling.UNKNOWN:
        yield "We cannot say, because several cases share an id and may be much alike."
    elif evidence.sampling is Sampling.TOO_FEW_UNITS:
        yield "We cannot say, because the cases come from too few separate sources."
    elif evidence.positive is None:
        ends = _percent(figures.labels.accuracy.interval)
        yield f"On many more cases like these, it would very probably be right on {ends} of them."
    else:
        own, label = figures.labels.per_class[evidence.positive], quoted([evidence.positive])
        if own["recall"].has_interval:
            yield (
                "On many more cases like these, it would very probably find "
                f"{_percent(own['recall'].interval)} of those that are {label}."
            )
        if own["precision"].has_interval:
            yield f"Of its flags, {_percent(own['precision'].interval)} would be right."
    yield FAIR_TEST


def _next_steps(evidence: Evidence, figures: Figures) -> Iterator[str]:
    """What is most pressing. Whether a model is good enough depends on prices, so say no more."""
    is_reversed = figures.ranking and figures.ranking.seems_reversed
    if is_reversed or (figures.comparison and figures.comparison.verdict is None):
        yield "Ask whoever made the file which class the scores and answers stand for."
        return
    if evidence.doubts:
        yield "Have the points at the top settled first, since they could change the result."
    if not evidence.can_judge:
        return
    yield _on_using_it(evidence, figures)
    if figures.comparison and figures.comparison.verdict is Verdict.BEHIND:
        yield f"Ask for the same report on {rival_name(evidence)}, which may serve you better."
    if figures.groups and figures.groups.trailing:
        failing = list(dict.fromkeys(each.group for each in figures.groups.trailing))
        yield f"Find out why it does worse for {quoted(failing)} before you rely on it there."
    low, high = _main_share(evidence, figures).interval
    if not high - low <= WIDE:
        more = "more cases" if evidence.units is None else "cases from more ids"
        yield f"To be surer, test it on {more}."


def _on_using_it(evidence: Evidence, figures: Figures) -> str:
    if costs := figures.costs:
        if costs.saving.verdict is not Verdict.AHEAD:
            return "Do not count on a saving from this model, as the test has not shown one."
        if costs.with_model is Plan.THRESHOLD:
            return f"If the prices are right, try flagging every score from {costs.threshold} up."
        return "If the prices are right, the test supports using it as it stands."
    if _finds_some(evidence):
        return (
            "Decide what one miss and one false alarm would each cost you, and ask for this report "
            "with those prices. That will show whether the model is worth using."
        )
    if figures.labels.over_baseline.verdict is Verdict.AHEAD and evidence.positive is None:
        return "Look at the commonest errors, and decide whether you could live with them."
    return "Do not rely on it yet, as the test has not shown that it helps."
