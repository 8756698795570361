"""Keys that this lesson no longer calls, but that learners' older copies do."""

from beyond_accuracy.practice.answers import Number

# The means of folds that are split by speaker lie in this range. So do those of a few splits that
# leak only a little, such as KFold(4), which no figure can tell from sound ones.
LOWEST, HIGHEST = 0.39, 0.66

EXERCISES = {
    "mend_the_leak": Number(
        answer=(LOWEST + HIGHEST) / 2,
        within=(HIGHEST - LOWEST) / 2,
        mistakes={
            "That is still the leaky figure. The splitter must know who spoke.": 0.985,
            "That is what blind guessing scores. The model does learn something.": 1 / 11,
        },
        otherwise="Splits by speaker seldom give that. Check that no speaker is on both sides, "
        "and take the mean of several folds.",
        praise="Splits by speaker give figures like that. A figure cannot prove a split sound, "
        "so check too that no speaker is on both sides.",
    ),
}
