import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import Counts, plots, tables
from helpers.text import apart, as_html, formatted


@pytest.mark.parametrize(
    ("value", "style", "text"),
    [
        (0.9999, ".1%", "99.99%"),
        (0.99999, ".3f", "0.99999"),
        (0.0004, ".3f", "0.0004"),
        (-0.0004, "+.3f", "-0.0004"),
        (1 - 1e-15, ".3f", "1.000"),
        (-1e-17, ".3f", "0.000"),
        (0.0, ".0%", "0%"),
        ((0.99982, 0.99993), ".3f", "0.9998 to 0.9999"),
        ((0.50011, 0.50039), ".3f", "0.5001 to 0.5004"),
        ((math.nan, math.nan), ".3f", "undefined"),
    ],
)
def test_rounding_claims_no_zero_no_one_and_no_tie(value, style, text):
    assert formatted(value, style) == text


@given(st.lists(st.integers(0, 20_000), min_size=2, max_size=6), st.sampled_from([20_000, 10**8]))
def test_shares_are_shown_as_equal_only_when_they_are(parts, whole):
    shares = [0.0, 1.0, *(part / whole for part in parts)]
    assert len(set(map(float, apart(shares)))) == len(set(shares))


def test_tables_and_pictures_keep_close_figures_apart():
    models = {
        name: Counts(tp=tp, fp=0, fn=10_000 - tp, tn=0)
        for name, tp in zip("ab", (9001, 9004), strict=True)
    }
    assert [row[1] for row in tables.metrics(models, "recall").rows] == ["0.9001", "0.9004"]
    assert "a 90.01%, b 90.04%" in repr(plots.bars({"a": 0.9001, "b": 0.9004}, "recall").figure)


def test_nothing_typed_can_open_a_formula():
    assert as_html(r"\(x\) $") == r"<span>\</span>(x<span>\</span>) <span>$</span>"


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (90 / 160, ".3f", "0.563"),
        (57 / 200, ".2f", "0.29"),
        (1 / 8, ".0%", "13%"),
        (-1 / 8, ".2f", "-0.13"),
        (0.56249, ".3f", "0.562"),
    ],
)
def test_a_half_is_rounded_as_people_round_it(value, style, shown):
    assert formatted(value, style) == shown
