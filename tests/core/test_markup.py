import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.core.markup import Piece, _parse_fully, parse_markup


def test_emphasis_nests_and_references_keep_it():
    assert parse_markup("a **b *c* [[d|the D]]**") == (
        Piece("a "),
        Piece("b ", bold=True),
        Piece("c", bold=True, italic=True),
        Piece(" ", bold=True),
        Piece("the D", bold=True, reference="d"),
    )


@pytest.mark.parametrize(
    "text",
    ["2 * 3 * 4", "_a_ *", "<b>x</b> &amp; *", "[a](b) `c` *", "**open", "[[]] [[a *", "C:\\dir *"],
)
def test_everything_else_is_literal(text):
    pieces = parse_markup(text)
    assert "".join(piece.text for piece in pieces) == text
    assert not any(piece.bold or piece.italic or piece.reference for piece in pieces)


@pytest.mark.parametrize(
    "text",
    ["2*D3 or 3*D6", "D6*2, D3*2", "S*T or A*D", "(1+2)*3 or 2*(3)", "2**3, 3**2", "5+*, (*) 4+*."],
)
def test_signs_of_multiplication_and_of_notes_stay(text):
    assert "".join(piece.text for piece in parse_markup(text)) == text
    assert parse_markup(f"*Deal {text.split()[0]} damage*")[0].italic
    assert parse_markup(f"*Deal* {text} **now**")[1:-1] == (Piece(f" {text} "),)


@pytest.mark.parametrize(
    ("text", "stressed"),
    [("*D6*s", "D6"), ("**2**D6", "2"), ("un*like*ly", "like"), ("*Go!*, now", "Go!")],
)
def test_emphasis_may_touch_its_neighbours(text, stressed):
    assert [one.text for one in parse_markup(text) if one.bold or one.italic] == [stressed]


@settings(max_examples=1500)
@given(
    st.lists(
        st.sampled_from(
            [
                "a",
                "é 1",
                "2",
                "(",
                " ",
                "*",
                "**",
                "*a*",
                "**a b**",
                "[[a]]",
                "[[",
                "]]",
                "|",
                "_",
                ".",
                "\n",
            ]
        )
    ).map("".join)
)
def test_the_short_cut_reads_as_the_full_parser_does(text):
    assert parse_markup(text) == _parse_fully(text)


@given(st.text(alphabet="ab *[]\\|\n_<&é", max_size=40))
def test_escaping_keeps_any_text(text):
    escaped = "".join(f"\\{letter}" if letter in "*[\\" else letter for letter in text)
    assert "".join(piece.text for piece in parse_markup(escaped)) == text


@given(st.text(alphabet="ab *[]\\|\n", max_size=40).filter(lambda text: "[[" not in text))
def test_no_letter_is_ever_lost(text):
    read = "".join(piece.text for piece in parse_markup(text))
    assert [letter for letter in read if letter.isalpha()] == [one for one in text if one.isalpha()]
