"""Answers as people type them. Python and the site must both give each its verdict here."""

RIGHT = "Right."
UNREADABLE = "must be one number"
TYPED = [
    *(("f2_by_hand", x, RIGHT) for x in ["0.35", "0.346", "0.3461", "0.346153", "34.6%", "35 %"]),
    *(("f2_by_hand", x, "That is near") for x in ["0.34", "0.355"]),
    ("f2_by_hand", "(1 + 2^2) × 0.9 × 0.3 ÷ (2² * 0.9 + 0.3)", RIGHT),
    *(
        ("filter_precision", x, RIGHT)
        for x in [
            "0.75",
            ".75",
            "0,75",
            "0,750",
            " 75％ ",
            "０．７５",
            "18/24",
            "1 − 6/24",
            "7.5e-1",
        ]
    ),
    *(("filter_precision", x, RIGHT) for x in ["0.75。", "0.75.", "-2**2 + 4.75", "3 * 2**-2"]),
    ("filter_precision", "75", "as a percentage"),
    ("filter_precision", "18", "the number of right flags"),
    ("filter_precision", "18%", "You divided by all the emails"),
    ("filter_precision", "60", "another slip. That is recall"),
    ("filter_precision", "12", "cannot exceed 1"),
    ("filter_precision", "18 / 30", "That is recall"),
    ("filter_precision", "undefined", "usual slips"),
    ("filter_precision", "-0.75", "usual slips"),
    *(
        ("filter_precision", x, UNREADABLE)
        for x in ["three quarters", "18/0", "1/(1/0)", "18//24", "(3/4", "3 4", "3(4)", "()", "%"]
    ),
    *(("filter_precision", x, UNREADABLE) for x in ["9**9**9", "1e999", "(-1)**.5", "<b>", "inf"]),
    *(("price_the_errors", x, RIGHT) for x in ["3600", "3,600", "€3,600.00", "3_600", "03600"]),
    ("price_the_errors", "3,6", "usual slips"),
    ("price_the_errors", "3601", "usual slips"),
    ("cases_needed", "50 * 3**2 / 0.02", RIGHT),
    ("case_threshold", "5 / 65", RIGHT),
    ("case_threshold", "0.3", "A cheaper threshold"),
    *(("weld_report", x, RIGHT) for x in ["B", " b.", "Ｂ", "B。", "（b）", "“B”"]),
    ("weld_report", "C", "A coin is the wrong rival"),
    ("weld_report", "D", "not the right answer"),
    ("weld_report", "the second one", "That answer is not understood"),
    ("choose_a_beta", {"decision": "A", "reason": "Z"}, "That reason is not understood"),
    ("choose_a_beta", {"decision": "F0.5", "reason": "A"}, "That decision is not understood"),
    ("choose_a_beta", {"decision": "A", "reason": None}, "Fill in reason"),
    ("count_outcomes", {"tp": "3", "fp": "1", "fn": "2", "tn": "4"}, "You swapped FP and FN"),
    ("count_outcomes", {"tp": "3", "fp": "9", "fn": "1", "tn": "5"}, "Look again at fp and tn."),
    ("count_outcomes", {"tp": "3", "fp": "two", "fn": "1", "tn": "4"}, "value of fp must be"),
    ("roc_point", {"false_positive_rate": "1/3", "recall": "100%"}, RIGHT),
    ("roc_point", {"false_positive_rate": "33.3", "recall": "1"}, "as a percentage"),
]
