"""`deckwright event`."""

import pytest

from deckwright.core.blocks import Figure, PageBreak, Paragraph, Table
from deckwright.core.parts import Sheet
from deckwright.core.reports import Need, Needs
from deckwright.core.rich import rich
from deckwright.core.scene import Scene
from deckwright.output.options import PrintOptions
from deckwright.output.pdf.event import Copy, event_file
from deckwright.pipeline.events.schedule import Schedule
from tests.output.helpers import Pdf, publication_of


@pytest.fixture
def event(deckwright, tool):
    def run(*flags, files=None):
        result = deckwright("event", *flags, "--lang", "en", files=files)
        assert (result.diagnostics, result.json["files"]) == ([], ["event-en.pdf"])
        return Pdf("event/event-en.pdf", tool), result.json["needs"]

    return run


def needs(**numbers):
    group = [Need(key, (), number) for key, number in numbers.items()]
    return Needs(groups={(): group}, note=(), results=Table(header=(), rows=()))


@pytest.mark.parametrize(
    ("fixed_tables", "totals"),
    [(False, {"wall": 3 * 5, "door": 3 * 2}), (True, {"wall": 4 + 5 + 4, "door": 2 + 2})],
)
def test_terrain_is_used_again_in_each_round(fixed_tables, totals):
    schedule = Schedule(missions=2, tables=3, rounds=2, fixed_tables=fixed_tables)
    assert schedule.totals([needs(wall=4, door=2), needs(wall=5)]) == totals


def test_every_table_gets_each_mission_with_its_numbers_filled_in(event, deckwright):
    pdf, needed = event("--missions", "slow-burn,ship-to-ship", "--tables", 2, "--name", "#1 *Cup*")
    marks = pdf.outline()
    assert [title for _, title in marks] == [
        "#1 *Cup*",
        *(
            title
            for round_, mission in enumerate(("Slow Burn", "Ship to Ship"), 1)
            for table in (1, 2)
            for title in (
                f"Round {round_} · Table {table} · {mission}",
                f"Table {table} · {mission} · Setting up",
            )
        ),
    ]
    assert all(int(page) % 2 for page, _ in marks)

    back = int(marks[5][0]) + 1  # of the second round's sheet for the first table
    words = pdf.words(back)
    table, round_ = (pdf.word(label, back) for label in ("Winner,", "Event"))
    written = [one for one in words if 0 < one.top - table.top < 15 and one.left < round_.right]
    assert [one.text for one in sorted(written, key=lambda one: one.left)] == ["1", "2"]

    layouts = deckwright("pieces").json["layouts"]
    bills = [
        layouts[f"boarding-missions:{one}-layout"]["bill"] for one in ("slow-burn", "ship-to-ship")
    ]
    for code in bills[0] | bills[1]:
        assert needed[code.lower()] == 2 * max(bill.get(code, 0) for bill in bills)
    assert "Boarding Actions terrain set 1 1 2" in pdf.text(1)


def test_what_is_cut_out_has_a_leaf_of_its_own(load, tmp_path, tool):
    tokens = Figure(id="it", scene=Scene(width=150, height=200, shapes=()), fit="true-size")
    blocks = Paragraph(rich("Map")), PageBreak(), tokens, PageBreak(), Paragraph(rich("Notes"))
    publication = publication_of(load, [Sheet(id="it", design="gears", title=(), blocks=blocks)])
    copies = [Copy(entry, sheet) for entry, sheet in publication.parts(Sheet)]
    rendered = event_file(publication, "it.pdf", copies, PrintOptions(paper="letter"))
    (file := tmp_path / "it.pdf").write_bytes(rendered.files["it.pdf"])
    pdf = Pdf(file, tool)
    starts = [pdf.text(page).partition(" ")[0] for page in range(1, pdf.pages + 1)]
    assert starts == ["Map", "", "Print", "", "Notes", ""]
    assert pdf.box()[2:] == pytest.approx([215.9, 279.4], abs=0.01)


def test_fixed_tables_play_a_used_packs_gears_missions(event):
    pack = {"club/deckwright.yaml": "format: 1\nid: club\nuses: [gears-starter]\n"}
    flags = "--tables", 2, "--fixed-tables", "--hand-out", "player-aid"
    pdf, needed = event("club", "--missions", "dead-air,rising-water", *flags, files=pack)
    titles = [title for _, title in pdf.outline()]
    assert [title for title in titles if "Dead Air" in title] == [
        "Round 1 · Table 1 · Dead Air",
        "Round 2 · Table 1 · Dead Air",
    ]
    assert len(titles) == 1 + 2 * 2 + 2  # the plan, the games, and one aid a table
    assert (needed["cogs"], needed["gears-starter:starter-box"]) == (8, 1)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--missions slow-bern", "did you mean `slow-burn`"),
        ("--missions blank-roster", "there is no mission"),
        ("--missions slow-burn,dead-air --rounds 1", "`dead-air` would not be played"),
        ("--missions slow-burn,dead-air --fixed-tables", "raise --tables"),
        ("--missions slow-burn --hand-out secure-site", "no sheet to hand out"),
        ("--missions slow-burn --tables 9999", "not in the range"),
    ],
)
def test_a_wrong_call_writes_nothing(deckwright, tmp_path, flags, said):
    result = deckwright("event", *flags.split())
    assert result.status == 2
    assert said in result.err
    assert not (tmp_path / "event").exists()


def test_a_broken_mission_is_reported_at_its_line(deckwright, tmp_path):
    broken = {"it.yaml": "kind: boarding/mission\nid: it\nname: It\nlayout: nowhere\n"}
    result = deckwright("event", "it.yaml", "--missions", "it", files=broken)
    assert result.status == 1
    assert {one["file"] for one in result.diagnostics} == {"it.yaml"}
    assert not (tmp_path / "event").exists()
