"""The estimate that spares Typst most of its measuring."""

import math

import pytest

from deckwright.core import blocks
from deckwright.core.rich import rich
from deckwright.output.options import PrintOptions
from deckwright.output.pdf import render_sheets
from deckwright.output.pdf.sheets import heights
from deckwright.output.pdf.typesetter import Typesetter
from tests.output.helpers import SENTENCE, publication_of
from tests.output.pdf.test_sheets import figure, sheet

MEASURE = """
#import "text.typ": data
#import "paper.typ": on-paper
#import "blocks.typ": flow
#show: on-paper
#let whole = data.blocks.first()
#context [#metadata(measure(flow(whole.blocks), width: whole.width * 1mm).height.mm())<answer>]
"""


def table(rows, text, **options):
    return blocks.Table(
        header=(rich("A"), rich("B")), rows=((rich("x"), rich(text)),) * rows, **options
    )


@pytest.fixture
def estimated_and_measured(load, monkeypatch):
    def both(*content):
        found = []

        def pdf(setter, template, data, **_):
            (setter._folder / "measure.typ").write_text(MEASURE)
            found.extend((heights.height(data["blocks"]), setter.answer("measure", data)))

        monkeypatch.setattr(Typesetter, "pdf", pdf)
        section = sheet(blocks.Heading(rich("Section"), "section"), *content)
        render_sheets(publication_of(load, [section]), PrintOptions())
        return found

    return both


@pytest.mark.parametrize(
    "content",
    [
        [table(15, "Short", caption=rich("Caption"))],
        [table(5, SENTENCE * 12)],
        [table(8, "", fill_in=True)],
        [figure(100, 80, "text"), blocks.Items((rich(SENTENCE * 6),) * 4)],
        [table(1, "x"), *[blocks.Paragraph(rich(SENTENCE * 9))] * 6],
        [table(1, "x"), blocks.Definitions(((rich("Term"), rich(SENTENCE * 7)),) * 8)],
    ],
)
def test_an_estimate_is_within_its_doubt_of_typsts_measure(estimated_and_measured, content):
    estimate, measure = estimated_and_measured(*content)
    assert 1 / heights._DOUBT < estimate / measure < heights._DOUBT


def test_a_word_that_must_be_broken_is_left_to_typst(estimated_and_measured):
    estimate, _ = estimated_and_measured(table(1, "x"), blocks.Paragraph(rich("word-" * 90)))
    assert math.isnan(estimate)
