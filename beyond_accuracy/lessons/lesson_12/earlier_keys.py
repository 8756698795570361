"""Keys that this lesson no longer calls, but that learners' older copies do."""

from beyond_accuracy.lessons.lesson_12.keys import tossed_p_value

EXERCISES = {"spam_p_value": tossed_p_value(300, within=0.02)}
