import csv
import io
from pathlib import Path

import pytest

from deckwright.core.cards import Card
from deckwright.core.rich import plain
from deckwright.importers.markup import from_html
from deckwright.pipeline.project import Project
from deckwright.pipeline.publishing import publish
from tests.importers.lists import as_json, roster

HAUL = (
    '<b>WHEN:</b> Your <a href="/x">Movement phase</a>.<br><br><b>EFFECT:</b> One '
    '<span class="kwb">TUG</span> unit moves 3", fore &amp; aft;\nor it stays.'
)
# Invented cards, in the export's columns.
_ROWS = {
    "Detachments.csv": (
        "id|faction_id|name|legend|type",
        "000000007|TUG|Prize Crew|<b>They tow it home.</b>|Boarding Actions",
        "000000008|TUG|Convoy||",
        "000000009|PIL|Bar Pilots||Boarding Actions",
    ),
    "Factions.csv": ("id|name|link", "TUG|Tug Crews|", "PIL|Pilots|"),
    "Detachment_abilities.csv": (
        "id|faction_id|name|legend|description|detachment|detachment_id",
        "1|TUG|Finders Keepers||Either:<ul><li>keep</li></ul>|Prize Crew|000000007",
    ),
    "Stratagems.csv": (
        "faction_id|name|id|type|cp_cost|legend|turn|phase|detachment|detachment_id|description",
        "TUG|HAUL ON THE SKIPPER’S LINE|2|Prize Crew – Epic Deed Stratagem|2|"
        f'"Pull," she said.|Opponent’s turn|Movement phase|Prize Crew|000000007|{HAUL}',
        "TUG|KEEP STATION|3||1||Your turn|Any phase|Convoy|000000008|Wait.",
    ),
    "Enhancements.csv": (
        "faction_id|id|name|cost|detachment|detachment_id|legend|description",
        "TUG|4|Lucky Cap|0|Prize Crew|000000007||It keeps the rain off.",
    ),
}
TABLES = {name: [row.split("|") for row in rows] for name, rows in _ROWS.items()}


def downloaded(rows):
    return ("\ufeff" + "".join("|".join(row) + "|\r\n" for row in rows)).encode()


def saved(rows, separator, encoding="utf-8", number=lambda digits: str(int(digits))):
    stream = io.StringIO()
    cells = ([number(cell) if cell.isdigit() else cell for cell in row] for row in rows)
    csv.writer(stream, delimiter=separator).writerows(cells)
    return stream.getvalue().encode(encoding)


def indexed(rows):
    rows = [["", *rows[0], "Unnamed: 9"], *(["1", *row, ""] for row in rows[1:])]
    return saved(rows, "|", number=lambda digits: str(float(digits)))


FORMS = {
    "downloaded": downloaded,
    "with an index and decimals": indexed,
    "commas": lambda rows: saved(rows, ","),
    "semicolons": lambda rows: saved(rows, ";", "utf-8-sig"),
    "tabs": lambda rows: saved(rows, "\t", "utf-16"),
}


def export(form=downloaded):
    return {f"export/{name}": form(rows) for name, rows in TABLES.items()}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_boarding_detachments_and_their_cards(deckwright, form):
    assert deckwright("import", "export", "-o", "pack", files=export(FORMS[form])).codes == []
    documents = deckwright("show", "pack").json["documents"]
    assert documents.keys() == {
        *("tug-crews", "prize-crew", "haul-on-the-skippers-line", "lucky-cap"),
        *("pilots", "bar-pilots"),
    }
    assert documents["prize-crew"]["rules"]["finders-keepers"]["text"] == {"en": "Either:\n• keep"}
    assert documents["haul-on-the-skippers-line"] == {
        "kind": "boarding/stratagem",
        "name": {"en": "Haul on the Skipper’s Line"},
        "detachment": "prize-crew",
        "cost": 2,
        "type": "epic-deed",
        "turn": "opponents",
        "phase": ["movement"],
        "flavour": {"en": '"Pull," she said.'},
        "text": {
            "en": '**WHEN:** Your Movement phase.\n**EFFECT:** One TUG unit moves 3", fore & aft; '
            "or it stays."
        },
        "overflow": "back",
    }


@pytest.mark.parametrize(
    ("phase", "accent"), [(b"Movement", "movement"), (b"Shooting or Fight", "opponents-turn")]
)
def test_a_card_is_coloured_by_phase_or_turn_and_says_whose_it_is(deckwright, phase, accent):
    files = {name: data.replace(b"|Movement", b"|" + phase) for name, data in export().items()}
    deckwright("import", "export", "-o", "pack", files=files)
    ((_, card),) = publish(Project("pack"), "en", select=["stratagem"]).parts(Card)
    assert card.accent == accent
    assert [facet.value for facet in card.facets if facet.key == "turn"] == ["1-opponents"]
    assert plain(card.footer).startswith("Prize Crew · 2024")


@pytest.mark.parametrize("name", ["PIL", "pilots", "Bar Pilots", "9"])
def test_select_takes_a_faction_or_a_detachment(deckwright, name):
    deckwright("import", "export", "--select", name, "-o", "pack", files=export())
    assert deckwright("show", "pack").json["documents"].keys() == {"pilots", "bar-pilots"}


def test_a_selection_that_names_nothing_is_a_wrong_call(deckwright):
    report = deckwright("import", "export", "--select", "pilot", "-o", "pack", files=export())
    assert (report.status, report.codes) == (2, ["unknown-selection"])
    assert report.diagnostics[0]["hint"] == "did you mean `pilots`?"


@pytest.mark.parametrize("calls", [["export a.json"], ["export", "a.json"], ["a.json", "export"]])
def test_a_list_joins_its_detachment_in_any_order(deckwright, write, calls):
    write({**export(), "a.json": as_json(roster())})
    for call in calls:
        assert deckwright("import", *call.split(), "-o", "pack").status == 0
    shown = deckwright("show", "pack")
    assert shown.codes == []
    documents = shown.json["documents"]
    assert not [name for name in documents if name.endswith("-2")]
    assert documents["harbour-tug"]["detachment"] == "prize-crew"
    assert documents["haul-on-the-skippers-line"]["detachment"] == "prize-crew"


def test_a_card_that_was_edited_is_not_imported_again(deckwright):
    deckwright("import", "export", "-o", "pack", files=export())
    file = Path("pack/detachments/prize-crew.yaml")
    file.write_bytes(file.read_bytes().replace(b"cost: 2", b"cost: 1"))
    assert deckwright("import", "export", "-o", "pack").json["files"] == []


def test_the_exports_other_files_are_passed_over(deckwright):
    files = {**export(), "export/Last_update.csv": "last_update|\n2025-01-01|\n"}
    assert deckwright("import", "export", "-o", "pack", files=files).codes == ["not-imported"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("Stratagems.csv", downloaded(TABLES["Stratagems.csv"])[:-6], "damaged"),
        ("Stratagems.csv", downloaded(row[:-1] for row in TABLES["Stratagems.csv"]), "a column"),
        ("Stratagems.csv", b"name,age\nAnn,3\n", "neither an army list"),
        ("Detachments.csv", downloaded(TABLES["Detachments.csv"][:1]), "Detachments.csv"),
    ],
)
def test_a_broken_export_gets_one_error(deckwright, name, content, cause):
    report = deckwright(
        "import", "export", "-o", "pack", files={**export(), f"export/{name}": content}
    )
    assert report.codes == ["cannot-import"]
    assert cause in report.diagnostics[0]["message"]
    assert not Path("pack").exists()


@pytest.mark.parametrize(
    ("html", "markup"),
    [
        ("<b>Bold </b>and <i>not</i>", "**Bold** and *not*"),
        ("<b>WHEN:</b>Now", "WHEN:Now"),
        ("2*D3 [[x]] &lt;3", r"2\*D3 [\[x]] <3"),
        (
            "<table><tr><td>1</td><td>Miss</td></tr><tr><td>6</td><td>Hit</td></tr></table>",
            "1 – Miss\n6 – Hit",
        ),
        ("A<script>alert(1)</script><img src=x>", "A"),
    ],
)
def test_html_becomes_our_markup(html, markup):
    assert from_html(html) == markup
