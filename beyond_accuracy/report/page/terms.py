"""What the saved page's terms mean, for a reader who has not taken the course."""

import re

from beyond_accuracy.report.page.parts import Part, Section

TERMS = {
    "Positive": "The class that the model is looking for. To flag a case is to call it positive.",
    "Accuracy": "The share of all cases that the model gets right.",
    "Precision": "Of the cases that the model puts in a class, the share that belong there.",
    "Recall": "Of the cases that belong in a class, the share that the model finds.",
    "F1": "One figure from 0 to 1 that is high only when precision and recall both are.",
    "False positive rate": "Of the cases that are not positive, the share that get a false alarm.",
    "Threshold": "The lowest score that gets a flag. A score is the model's rating of a case.",
    "AUC": "How often a positive case gets a higher score than one that is not. The ROC curve "
    "shows the recall and the false positive rate at every threshold. AUC is the area below it.",
    "Average precision": "The precision that you would get on average, working down from the "
    "highest score until every positive is found. It is AP on the precision-recall curve.",
    "Brier score": "The average squared gap between a score and what happened, counted as 1 or 0.",
    "Macro": "An average in which each class has an equal say. In the micro and the weighted "
    "average, larger classes have more.",
    "95% interval": "The range in which the figure would very probably lie on many more cases like "
    'these. A gap is "more than luck" when chance alone would seldom make one so large.',
}


def terms_in(parts: list[Part]) -> Section:
    text = " ".join(map(repr, parts))
    used = {
        term: meaning for term, meaning in TERMS.items() if re.search(term, text, re.IGNORECASE)
    }
    return Section("What the terms mean", paragraphs=used)
