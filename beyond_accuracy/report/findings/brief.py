"""The opening of a report, for someone who has to decide and has not taken the course."""

from collections.abc import Iterator

from beyond_accuracy.report.cases.evidence import Evidence
from beyond_accuracy.report.cases.units import Sampling
from beyond_accuracy.report.figures import Figures
from beyond_accuracy.report.figures.estimates import Estimate, Verdict
from beyond_accuracy.report.figures.groups import HIGHER_IS_WORSE
from beyond_accuracy.report.figures.prices import Costs, Plan
from beyond_accuracy.report.findings.wording import money, rival_name, rough_money
from helpers.text import apart, counted, formatted, quoted

WIDE = 0.2  # an interval for a share that leaves this much open calls for a larger test
LUCK = {
    Verdict.AHEAD: "That lead is more than luck.",
    Verdict.COULD_BE_LUCK: "That lead could be luck.",
}
FAILING = {
    "accuracy": "it gets {} of the cases wrong",
    "precision": "{} of its flags are false alarms",
    "recall": "it misses {} of what it should find",
    HIGHER_IS_WORSE: "it flags {} of the cases that it should leave alone",
}


def in_brief(evidence: Evidence, figures: Figures) -> dict[str, str]:
    """A few sentences under each of a few lead-ins."""
    paragraphs = {
        "What it does": _what_it_does(evidence),
        "Beside doing nothing": _beside_nothing(evidence, figures),
        "What its errors cost": _in_money(figures.costs),
        "Beside the other model": _beside_the_rival(evidence, figures),
        "Between groups": _where_it_fails(figures),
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
        cases += f", which come from {evidence.units.max() + 1:,} sources (column {column})"
    yield f"The model was tested on {cases}."
    if evidence.positive is None:
        right = int(matrix.table.trace())
        yield f"It got {right:,} right and {matrix.total - right:,} wrong."
        classes = {label: c for label, c in matrix.per_class.items() if c.positives}
        label, c = min(classes.items(), key=lambda item: item[1].recall)
        if c.fn:
            yield (
                f"It did worst on the {c.positives:,} that really are {quoted([label])}, of which "
                f"it found {c.tp:,} ({_percent(c.recall)})."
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
        yield "So by that count, and as it is set now, the model is no better."
    elif labels.over_baseline.verdict in LUCK:
        yield LUCK[labels.over_baseline.verdict]
    if labels.over_baseline.verdict is not Verdict.AHEAD and _finds_some(evidence):
        yield "But that count takes a miss to be no worse than a false alarm."


def _finds_some(evidence: Evidence) -> bool:
    return evidence.positive is not None and evidence.matrix.per_class[evidence.positive].tp > 0


def _in_money(costs: Costs | None) -> Iterator[str]:
    if costs is None:
        return
    bill, plan = costs.deciding, costs.with_model
    c, cost = bill.outcomes[plan], money(bill.cost(plan))
    yield (
        f"A false alarm was priced at {money(bill.prices['false_alarm'])}, and a miss at "
        f"{money(bill.prices['miss'])}."
    )
    if plan is Plan.AS_IT_IS:
        yield f"As it is set now, the model's errors on these cases cost {cost}."
    else:
        yield (
            "The model gives each case a score, and can be set to flag more or fewer. We chose a "
            f"new setting on half of the cases, and tried it on the other {bill.cases:,}. There it "
            f"flagged {c.flagged:,}, and found {c.tp:,} of the {c.positives:,}. Its errors cost "
            f"{cost}, where the present setting's cost {money(bill.cost(Plan.AS_IT_IS))}."
        )
    simple = {Plan.NOBODY: "no case", Plan.EVERYBODY: "every case"}[bill.without]
    yield f"With no model it is cheapest to flag {simple}, for {money(bill.cost(bill.without))}."
    if costs.saving.verdict is Verdict.AHEAD:
        low, high = map(rough_money, costs.saving.interval)
        yield (
            f"Beside that, expect this setting to save between {low} and {high} on every "
            f"{counted(bill.cases, 'case')}."
        )
    elif costs.saving.value > 0 and costs.saving.has_interval:
        yield "That saving could be luck."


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
    for metric, group, *both in groups.trailing:
        own, others = apart([x if metric == HIGHER_IS_WORSE else 1 - x for x in both], ".0%")
        failing = FAILING[metric].format(own)
        yield f"In the group {quoted([group])} {failing}, against {others} elsewhere."
    if groups.trailing:
        yield "That is more than luck."
    else:
        names = quoted(groups.names, 4)
        yield f"The test shows no clear difference between {names}, but it could miss one."


def _main_share(evidence: Evidence, figures: Figures) -> Estimate:
    if evidence.positive is None:
        return figures.labels.accuracy
    return figures.labels.per_class[evidence.positive]["recall"]


def _how_sure(evidence: Evidence, figures: Figures) -> Iterator[str]:
    if evidence.sampling is Sampling.UNKNOWN:
        yield "We cannot say, because many cases share a source and may be much alike."
    elif evidence.sampling is Sampling.TOO_FEW_UNITS:
        yield "We cannot say, because the cases come from too few separate sources."
    elif evidence.positive is None:
        ends = _percent(figures.labels.accuracy.interval)
        yield f"On many more cases like these, it would very probably be right on {ends} of them."
    else:
        own, label = figures.labels.per_class[evidence.positive], quoted([evidence.positive])
        if own["recall"].has_interval:
            yield (
                "As it is set now, on many more cases in the same mix, it would very probably find "
                f"{_percent(own['recall'].interval)} of those that are {label}."
            )
        if own["precision"].has_interval:
            yield f"Of its flags, {_percent(own['precision'].interval)} would be right."
    yield (
        "Ask whoever built the model whether any of these cases helped to make or choose it. If "
        "so, all of these figures may be too good."
    )


def _next_steps(evidence: Evidence, figures: Figures) -> Iterator[str]:
    """What is most pressing. Whether a model is good enough depends on prices, so say no more."""
    is_reversed = figures.ranking and figures.ranking.seems_reversed
    if is_reversed or (figures.comparison and figures.comparison.verdict is None):
        yield "Ask whoever made the file which class the scores and answers stand for."
        return
    if evidence.doubts:
        yield "First ask whoever made this report to settle what stands at its top."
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
        more = "more cases" if evidence.units is None else "cases from more sources"
        yield f"To be surer, test it on {more}."


def _on_using_it(evidence: Evidence, figures: Figures) -> str:
    if costs := figures.costs:
        if costs.saving.verdict is not Verdict.AHEAD:
            return "Do not count on a saving from this model, as the test has not shown one."
        if costs.with_model is Plan.THRESHOLD:
            return (
                "If the prices are right, try the new setting, which flags every case with a score "
                f"of {costs.threshold} or more."
            )
        return "If the prices are right, the test supports using it as it stands."
    if _finds_some(evidence):
        return (
            "Decide what one miss and one false alarm would each cost you, and ask for this report "
            "with those prices. Then compare the cost with that of how you work today."
        )
    if figures.labels.over_baseline.verdict is Verdict.AHEAD and evidence.positive is None:
        return "Look at the commonest errors, and decide whether you could live with them."
    return "Do not rely on it yet, as the test has not shown that it helps."
