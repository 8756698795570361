import pytest

from beyond_accuracy.practice.finding_problems import kinds
from proving_questions import prove


@pytest.mark.parametrize("name", kinds())
def test_on_a_thousand_draws_the_answer_passes_and_no_mistake_does(name):
    prove(kinds()[name].kind, 1_000)
