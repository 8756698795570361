"""Keys that no lesson here calls, but that learners' older copies of the lessons still do."""

from beyond_accuracy.practice.answers import Choice

EXERCISES = {
    "choose_by_baseline": Choice(
        answer={"decision": "B", "reason": "C"},
        mistakes={
            "decision": {
                "A": "You compared the two accuracies. Compare each with its own baseline."
            },
            "reason": {
                "A": "Balanced data does not make a model good. It only makes the baseline low.",
                "B": "A high accuracy is not suspect in itself. It depends on the baseline.",
            },
        },
        praise="An accuracy is evidence of learning only so far as it beats its own baseline.",
    ),
    "choose_screening": Choice(
        answer={"decision": "B", "reason": "A"},
        mistakes={
            "decision": {
                "A": "High precision spares second tests, but low recall sends ill people home."
            },
            "reason": {
                "B": "Not always: flagging everyone gives perfect recall. Weigh the two errors.",
                "C": "That describes precision. Recall is the share of ill people who get flagged.",
            },
        },
        praise="The cost of each error decides which metric leads.",
    ),
    "choose_beta": Choice(
        answer={"decision": "A", "reason": "C"},
        mistakes={
            "decision": {
                "B": "F1 weighs a miss and a false alarm alike, and here they are not alike.",
                "C": "A beta above 1 favours recall, so it would reward deleting more.",
            },
            "reason": {
                "A": "No F-score looks at true negatives, whatever beta is.",
                "B": "Choose beta from the harm of each error, before you see any score.",
            },
        },
        praise="False alarms do the lasting harm, so precision gets the larger weight.",
    ),
    "choose_normalisation": Choice(
        answer={"decision": "C", "reason": "B"},
        mistakes={
            "decision": {
                "A": "Counts hold the answer, but leave the editor to do the division.",
                "B": "A row starts from what a block actually is, which the editor does not know.",
            },
            "reason": {
                "A": "That would be recall. The editor starts from the prediction, not the truth.",
                "C": "Choose the view that fits the question, not the one that flatters the model.",
            },
        },
        praise="Given a prediction, read down its column.",
    ),
    "choose_average": Choice(
        answer={"decision": "A", "reason": "C"},
        mistakes={
            "decision": {
                "B": "Micro gives each request one vote, so the largest language drowns the rest.",
                "C": "Weighting by size hands the say back to the largest language.",
            },
            "reason": {
                "A": "That describes micro: one vote per request.",
                "B": "Macro can be higher or lower. Choose by who should have a say.",
            },
        },
        praise="Show the figure for each language beside it.",
    ),
    "choose_curve": Choice(
        answer={"decision": "B", "reason": "A"},
        mistakes={
            "decision": {"A": "A tiny false positive rate can still be most of the alerts here."},
            "reason": {
                "B": "The ROC curve stays valid on rare classes. It answers another question.",
                "C": "Neither curve is tied to one threshold: both show them all.",
            },
        },
        praise="Precision is what the analysts live with.",
    ),
    "choose_threshold_method": Choice(
        answer={"decision": "C", "reason": "A"},
        mistakes={
            "decision": {
                "A": "The formula takes scores at their word, and these are not calibrated.",
                "B": "The cost would flatter you: the threshold was fitted to those very cases.",
            },
            "reason": {
                "B": "AUC measures ranking. A model can rank perfectly and be badly calibrated.",
                "C": "The formula is right for calibrated scores, whatever the two prices are.",
            },
        },
        praise="Choose on one half, report on the other.",
    ),
}
