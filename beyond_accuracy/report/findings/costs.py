"""What to say about prices."""

from collections.abc import Iterator

from beyond_accuracy.report.cases.evidence import Evidence
from beyond_accuracy.report.figures.estimates import Verdict
from beyond_accuracy.report.figures.prices import Costs, Plan
from beyond_accuracy.report.findings.wording import as_set, capital, model_name, money, plan_name
from helpers.text import counted


def in_brief(evidence: Evidence, costs: Costs | None) -> Iterator[str]:
    if costs is None:
        return
    bill, model = costs.whole, model_name(evidence)
    cost, without = bill.cost(Plan.AS_IT_IS), bill.cost(bill.without)
    relation = "more than" if bill.excess > 0 else "less than" if bill.excess else "the same as"
    yield (
        f"A false alarm was priced at {money(bill.prices['false_alarm'])}, and a miss at "
        f"{money(bill.prices['miss'])}. {capital(as_set(evidence))}, {model} costs {relation} "
        f"having no model: on {counted(bill.cases, 'case')} its errors cost {money(cost)}, against "
        f"{money(without)} for {plan_name(bill.without, costs)}, the cheapest plan without one."
    )
    if costs.with_model is Plan.AS_IT_IS:
        yield from _on_the_saving(costs)
    yield from _on_other_thresholds(costs)


def _on_other_thresholds(costs: Costs) -> Iterator[str]:
    if not (half := costs.half):
        reason = "so few cases of one class" if costs.has_scores else "no scores to go by"
        yield f"With {reason}, no other threshold could be tried."
        return
    new, old, without = (
        f"{money(half.cost(plan))} for {plan_name(plan, costs)}"
        for plan in (Plan.THRESHOLD, Plan.AS_IT_IS, half.without)
    )
    yield (
        "We also chose the cheapest threshold on half of the cases, and tried it on the other "
        f"{half.cases:,}."
    )
    if half.outcomes[Plan.THRESHOLD] == half.outcomes[half.without]:
        cost, plan = money(half.cost(half.without)), plan_name(half.without, costs)
        yield f"There it cost {cost}, just as {plan} did. Compare that with {old}."
    else:
        yield f"There the cost was {new}, against {old} and {without}."
    if costs.with_model is Plan.THRESHOLD:
        c = half.outcomes[Plan.THRESHOLD]
        yield (
            f"So {plan_name(Plan.THRESHOLD, costs)} did best, finding {c.tp:,} of the "
            f"{c.positives:,} in that half with {counted(c.fp, 'false alarm')}."
        )
        yield from _on_the_saving(costs)
    elif costs.saving.value > 0:
        yield "That does not show that another threshold would be better."
    else:
        yield f"No threshold was shown to beat {plan_name(costs.whole.without, costs)}."


def _on_the_saving(costs: Costs) -> Iterator[str]:
    if costs.saving.value <= 0 or not costs.saving.has_interval:
        return
    bill = costs.deciding
    whole = bill.cost(bill.without)
    worst = whole - bill.cost(Plan.NOBODY) - bill.cost(Plan.EVERYBODY)  # with every case wrong
    low, high = (min(max(worst, _rough(end)), whole) for end in costs.saving.interval)
    plan, without = (plan_name(each, costs) for each in (costs.with_model, bill.without))
    spent = f"On {counted(bill.cases, 'case')} like these, where {without} costs {money(whole)}"
    if costs.saving.verdict is Verdict.AHEAD:
        yield f"{spent}, expect {plan} to save between {money(low)} and {money(high)} of that."
    else:
        yield (
            f"{spent}, {plan} might save as much as {money(high)} of that, or cost {money(-low)} "
            "more. So the saving could be luck."
        )


def _rough(amount: float) -> float:
    """For the end of an interval, whose last digits mean nothing."""
    return round(amount) if abs(amount) >= 10 else float(f"{amount:.2g}")


def advice(evidence: Evidence, costs: Costs) -> str:
    model, bill = model_name(evidence), costs.whole
    if costs.saving.verdict is Verdict.AHEAD:
        if costs.with_model is Plan.AS_IT_IS:
            return f"If the prices are right, the test supports using {model} {as_set(evidence)}."
        return (
            f"If the prices are right, try setting {model} to flag every case with a score of "
            f"{costs.threshold} or more."
        )
    simple = plan_name(bill.without, costs)
    if bill.excess > 0:
        return (
            f"If the prices are right, the test does not support using {model}, as no setting was "
            f"shown to cost less than {simple}."
        )
    return f"Do not count on {model} to cost less than {simple}, as the test has not shown that."
