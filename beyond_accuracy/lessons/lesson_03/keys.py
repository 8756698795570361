"""Precision and recall."""

from beyond_accuracy.practice.answers import Choice, Number
from beyond_accuracy.practice.functions import Function
from beyond_accuracy.practice.inputs import count_grid
from helpers import datasets
from helpers.counts import Counts, share

STRICT = datasets.load("spam").counts("logistic", 0.8)
FILTER = Counts(tp=18, fp=6, fn=12, tn=64)
RECALL = "That is recall: you divided by the actual positives. Precision divides by those flagged."
PRECISION = (
    "That is precision: you divided by those flagged. Recall divides by the actual positives."
)

EXERCISES = {
    "filter_precision": Number(
        answer=FILTER.precision,
        workings=["18 / (18 + 6)"],
        mistakes={
            RECALL: FILTER.recall,
            "That is accuracy. Precision looks only at the flagged emails.": FILTER.accuracy,
            "That is the share of flags that are wrong. Precision is the share that are right.": (
                1 - FILTER.precision
            ),
            "That is the flagged emails over the spam. Only the right flags go on top.": 24 / 30,
            "You divided by all the emails. Divide by the flagged ones.": FILTER.tp / FILTER.total,
            "That is the number of right flags. Now divide it by all the flags.": FILTER.tp,
        },
        praise="That is how far you can trust one of its flags.",
    ),
    "filter_recall": Number(
        answer=FILTER.recall,
        workings=["18 / (18 + 12)"],
        mistakes={
            PRECISION: FILTER.precision,
            "That is the share of spam that it misses. Recall is the share it finds.": (
                1 - FILTER.recall
            ),
            "That is the recall of the other class. The positive class here is spam.": (
                FILTER.specificity
            ),
            "That is the number of spam emails found. Now divide it by all the spam.": FILTER.tp,
        },
        praise="The same numerator as precision, over a different denominator.",
    ),
    "write_precision": Function(
        answer=lambda tp, fp, fn, tn: share(tp, tp + fp),
        inputs=count_grid(4),
        mistakes={
            RECALL: lambda tp, fp, fn, tn: tp / (tp + fn),
            "That is accuracy. Precision looks only at the flagged cases.": (
                lambda tp, fp, fn, tn: (tp + tn) / (tp + fp + fn + tn)
            ),
            "You divide by FP alone. The flagged cases are TP and FP together.": (
                lambda tp, fp, fn, tn: tp / fp
            ),
            "Brackets are missing: Python divides before it adds.": (
                lambda tp, fp, fn, tn: tp / tp + fp
            ),
        },
        praise="It also says undefined when nothing was flagged.",
    ),
    "flipped_report": Choice(
        answer={"flaw": "C"},
        mistakes={
            "flaw": {
                "A": "Try it: swapping gives the precision for fraud, which is far from the claim.",
                "B": "Try it: accuracy is (TP + TN) over all payments, which is a little lower.",
            }
        },
        praise="The figure is the recall of honest payments. Always name the positive class.",
    ),
    "choose_a_screening_model": Choice(
        answer={"decision": "B", "reason": "C"},
        mistakes={
            "decision": {
                "A": (
                    "High precision spares some second tests, but low recall sends ill people home."
                ),
            },
            "reason": {
                "A": (
                    "That is precision. It matters most when a false alarm does harm, and "
                    "here the second test clears one up."
                ),
                "B": "A mean lets precision count as much as recall, but here a miss is far worse.",
            },
        },
        praise="The harm of each error decides which metric leads.",
    ),
    "spam_specificity": Number(
        answer=STRICT.specificity,
        workings=["(2788 - 59) / 2788", "2729 / (2729 + 59)"],
        mistakes={
            "That is the share of ham that is flagged. We want the share that is left alone.": 1
            - STRICT.specificity,
            "That is the precision, or it comes from the row for 0.5. Use the FP at 0.8.": (
                STRICT.precision
            ),
            "That is recall, which starts from the spam. Start from the ham.": STRICT.recall,
            "You took away the misses, which are spam. The ham that is lost is FP.": 1
            - STRICT.fn / STRICT.negatives,
            "You divided the lost ham by all the emails. Divide by the ham alone.": 1
            - STRICT.fp / STRICT.total,
        },
        praise="That is the specificity, and it is what the owner of the inbox cares about.",
    ),
}
