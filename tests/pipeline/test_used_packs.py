"""An author's build prints what it borrows from the packs that it uses."""

from pathlib import Path

import pytest

from tests.output.helpers import Pdf, card

OWN = {"it.yaml": card(name="Lantern")}


@pytest.fixture
def run(deckwright):
    def run_on_a_pack(command, *flags, uses="boarding-core", files=OWN):
        manifest = f"format: 1\nid: mine\nlanguages: [en]\nuses: [{uses}]\n"
        files = {
            f"mine/{name}": text for name, text in (files | {"deckwright.yaml": manifest}).items()
        }
        return deckwright(command, "mine", *flags, files=files)

    return run_on_a_pack


def names(result):
    return {Path(file).name for file in result.json["files"]}


def test_the_core_cards_and_aids_come_with_a_pack_and_its_site(run):
    files = run("build", "--with-used").json["files"]
    printed = {Path(file).name for file in files if not file.startswith("site/")}
    assert printed == {
        "mine-63x88.pdf",
        "mine-booklet.pdf",
        "boarding-core-63x88.pdf",
        "boarding-quick-reference.pdf",
        "blank-roster.pdf",
    }
    assert printed <= {Path(file).name for file in files if file.startswith("site/")}


def test_a_gears_pack_gets_the_player_aid_and_no_missions(run):
    made = names(run("build", "--with-used", "--only", "sheets", uses="gears-core", files={}))
    assert {"player-aid.pdf", "gears-quick-reference.pdf"} <= made
    assert not {"dead-air.pdf", "gears-core-booklet.pdf"} & made


def test_select_reaches_into_a_used_pack_by_its_name(run, tool):
    chosen = "boarding-core:blank-roster,boarding-core:manoeuvre,mine:it"
    result = run("build", "--select", chosen, uses="boarding-2024")
    assert {"selected-blank-roster.pdf", "selected-mine-63x88.pdf"} <= names(result)
    assert "2024" in Pdf("build/sheets/en/selected-blank-roster.pdf", tool).text()
    cards = Pdf("build/cards/en/selected-boarding-core-63x88.pdf", tool).text()
    assert "Set to Defend" in cards
    assert "STRATAGEM" not in cards


def test_a_bare_name_of_a_used_pack_is_explained(run):
    result = run("build", "--select", "blank-roster")
    assert result.status == 2
    assert "`boarding-core:blank-roster`" in result.diagnostics[0]["hint"]
    assert run("build", "--select", "blank-roster", "--with-used").status == 0


def test_a_replaced_card_gives_its_replacement(run, tool):
    ours = (
        "kind: boarding/manoeuvre\nid: dig-in\nname: Dig In\nreplaces: set-to-defend\ntext: Dig.\n"
    )
    flags = "--only", "cards", "--select", "boarding-core:set-to-defend"
    (file,) = run("build", *flags, files={"it.yaml": ours}).json["files"]
    assert "Dig In" in Pdf(f"build/{file}", tool).text()


def test_borrowed_cards_have_the_backs_of_the_authors_own(run):
    theme = "kind: common/theme\nid: look\ndesign: boarding\ncolours: {dark: '#004000'}\n"
    flags = "--only", "png", "--dpi", 30, "--with-used"
    assert run("export", *flags, files=OWN | {"theme.yaml": theme}).diagnostics == []
    (ours,) = Path("export/png/en/backs").glob("mine-*")
    theirs = ours.with_name(ours.name.replace("mine", "boarding-core"))
    assert ours.read_bytes() == theirs.read_bytes()


@pytest.mark.parametrize(("uses", "rules"), [("boarding-core", "2023"), ("boarding-2024", "2024")])
def test_each_page_of_a_booklet_says_which_rules_it_follows(run, tool, uses, rules):
    run("build", "--only", "sheets", uses=uses)
    booklet = Pdf("build/sheets/en/mine-booklet.pdf", tool)
    for page in range(2, booklet.pages + 1):
        assert rules in [word.text for word in booklet.words(page) if word.top > 278]
