"""The answers to the questions that a user can add: a second model, groups and prices."""

from collections.abc import Iterator

from beyond_accuracy.report.cases.evidence import Evidence
from beyond_accuracy.report.figures import Figures
from beyond_accuracy.report.figures.comparison import Comparison
from beyond_accuracy.report.figures.estimates import Verdict
from beyond_accuracy.report.figures.groups import Groups
from beyond_accuracy.report.figures.prices import Costs, Plan
from beyond_accuracy.report.findings.wording import (
    Finding,
    money,
    plan_name,
    rival_name,
    rough_money,
)
from helpers.text import apart, counted, formatted, quoted


def answers(evidence: Evidence, figures: Figures) -> Iterator[Finding]:
    """The prices come last, where learners' copies of lesson 10 look for them."""
    if figures.comparison:
        yield Finding(" ".join(_on_the_rival(evidence, figures.comparison)), 12)
    if figures.groups and evidence.cases:
        column = evidence.cases.name_of("by", "by=")
        yield from (Finding(text, 14) for text in _on_the_groups(column, figures.groups))
    if figures.costs:
        yield Finding(" ".join(_on_the_costs(figures.costs)), 8)


def _on_the_rival(evidence: Evidence, comparison: Comparison) -> Iterator[str]:
    name, metric = rival_name(evidence), comparison.decided_by
    gap = comparison.gaps[metric]
    first, second = apart([gap.first, gap.second])
    yield f"The first model's {metric} is {first}, against {second} for {name}."
    if evidence.rival_threshold is not None:
        yield (
            f"The scores of {name} were cut at {evidence.rival_threshold}, which need not suit "
            "that model. For a fairer contest, give its own predictions."
        )
    if comparison.verdict is None:
        models = ("the first model", name), (gap.first, gap.second), comparison.seem_reversed
        for model, value, is_reversed in zip(*models, strict=True):
            if is_reversed and metric == "AUC":
                yield (
                    f"But the scores of {model} seem reversed, and turned round they would have an "
                    f"AUC of {formatted(1 - value)}."
                )
            elif is_reversed:
                yield f"But the answers of {model} seem reversed: they are worse than guesses."
        yield "Settle that before you compare the two."
        return
    ends = formatted(gap.difference.interval, "+.3f")
    interval = f"The interval for the difference runs from {ends}, so"
    yield {
        Verdict.AHEAD: f"{interval} the first model leads by more than luck.",
        Verdict.BEHIND: f"{interval} {name} leads by more than luck.",
        Verdict.COULD_BE_LUCK: f"{interval} it could be luck.",
        Verdict.WITHHELD: "The report cannot say whether that would hold on other cases.",
    }[comparison.verdict]
    if contrary := comparison.contrary:
        yield f"On these cases the other model is ahead on {' and '.join(contrary)}."


def _on_the_groups(column: str, groups: Groups) -> Iterator[str]:
    for metric, group, *both in groups.trailing:
        own, others = apart(both)
        yield (
            f"In {column}, the group {quoted([group])} trails the others by more than luck on "
            f"{metric}: {own}, against {others} for the others together."
        )
    if not groups.tested:
        yield f"The table gives each group in {column}, but cannot show whether they really differ."
    elif not groups.trailing:
        yield (
            f"No group in {column} is shown to do worse than the others, on "
            f"{' or '.join(groups.tested)}. That does not show that they are alike, since a small "
            "group can hide a large gap."
        )


def _on_the_costs(costs: Costs) -> Iterator[str]:
    bill, plan = costs.deciding, costs.with_model
    cases = counted(bill.cases, "case")
    if plan is Plan.THRESHOLD:
        cases += " that played no part in choosing the threshold"
    cheapest = plan if costs.saving.value > 0 else bill.without
    others = [
        f"{money(bill.cost(other))} for {plan_name(other, costs)}"
        for other in dict.fromkeys([plan, Plan.AS_IT_IS, bill.without])
        if other is not cheapest
    ]
    yield (
        f"At {money(bill.prices['false_alarm'])} a false alarm and {money(bill.prices['miss'])} "
        f"a miss, the cheapest plan is {plan_name(cheapest, costs)}. On {cases} its errors cost "
        f"{money(bill.cost(cheapest))}, against {' and '.join(others)}."
    )
    if costs.saving.value <= 0:
        yield f"So there {plan_name(plan, costs)} would save nothing."
    elif costs.saving.has_interval:
        low, high = map(rough_money, costs.saving.interval)
        saving = f"The saving over {plan_name(bill.without, costs)} lies between {low} and {high}"
        if costs.saving.verdict is Verdict.AHEAD:
            yield f"{saving} (95% interval), which is more than luck."
        else:
            yield f"{saving} (95% interval), so it could be luck."
    if (half := costs.half) and plan is Plan.AS_IT_IS:
        yield (
            f"A threshold chosen on half of the cases cost {money(half.cost(Plan.THRESHOLD))} on "
            f"the other half, against {money(half.cost(plan))} for {plan_name(plan, costs)} and "
            f"{money(half.cost(half.without))} for {plan_name(half.without, costs)}."
        )
