import pytest

from deckwright.core.diagnostics import nearest


@pytest.mark.parametrize(
    ("typed", "known", "meant"),
    [
        ("toward", ["towards", "to_cover"], "towards"),
        ("nmae", ["name", "id"], "name"),
        ("Else", ["if", "otherwise"], "otherwise"),
        ("unset", ["set", "clear"], "clear"),
        ("description", ["name", "text"], "text"),
        ("mill", ["mill-location", "depot-location"], "mill-location"),
        ("hole", ["each-hole-now", "nearest-hole"], None),
        ("attacker_first", ["marker_pairs", "rounds"], None),
        ("threat", ["then", "properties"], None),
        ("else", ["name"], None),
    ],
)
def test_a_guess_is_likely_or_not_made(typed, known, meant):
    assert nearest(typed, known) == meant
