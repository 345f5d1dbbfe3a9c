import pytest

from deckwright.pipeline.live_preview import LivePreview
from deckwright.pipeline.printed import printed
from deckwright.pipeline.starters import document_text
from tests.pipeline.test_building import MANIFEST, card, layout

CARDS = card("a", "First") + "---\n" + card("b", "Second") + "---\n" + card("c", "Third")
BROKEN = card("x", text="Once: go")


@pytest.fixture
def preview(write):
    root = write({"deckwright.yaml": MANIFEST, "cards.yaml": CARDS, "deck.yaml": layout(1)})
    return LivePreview(root)


@pytest.fixture
def save(preview, write):
    """Writes the files, or deletes those that are None, and tells the preview."""

    def run(files):
        root = write({name: text for name, text in files.items() if text is not None})
        for name in files:
            if files[name] is None:
                (root / name).unlink()
        preview.reload({str(root / name) for name in files})

    return run


def turned_to(preview, address):
    return preview.show(address, "en", follow=True).entry.address.id


def listed(preview):
    return sorted(entry.address.id for entry in preview.show("", "en").listed)


def test_a_mission_gives_way_to_a_saved_card_but_not_to_its_own_layout(preview, save, tmp_path):
    mission = document_text("boarding/mission", "raid", "Raid", tmp_path, None)
    stratagem = document_text("boarding/stratagem", "ruse", "Ruse", tmp_path, None)
    save({"raid.yaml": mission, "ruse.yaml": stratagem})
    assert turned_to(preview, "mine:a") == "raid"
    for files, shown in [
        ({"ruse.yaml": stratagem.replace("Ruse", "Feint")}, "ruse"),
        ({"cards.yaml": CARDS.replace("First", "1st")}, "a"),
        ({"raid.yaml": mission.replace("+-H-+   +", "+-O-+   +")}, "raid"),
        ({"raid.yaml": mission.replace("+-H-+   +", "+-?-+   +")}, "raid"),
        ({"deck.yaml": layout(2)}, "deck"),
    ]:
        save(files)
        assert turned_to(preview, "mine:raid") == shown
    entry = preview.show("mine:raid", "en").entry
    cards, sheets, problems = printed(preview.last_good("en"), entry.address)
    assert (cards, problems) == ([], [])
    assert len(sheets) >= 4


def test_it_turns_to_the_document_that_changed_within_its_file(preview, save):
    preview.show("mine:a", "en")
    save({"cards.yaml": "# All move down.\n" + CARDS.replace("Second", "2nd")})
    assert turned_to(preview, "mine:a") == "b"
    save({"cards.yaml": ""})  # as some editors save
    save({"cards.yaml": CARDS.replace("Second", "2nd").replace("Third", "3rd")})
    save({"cards.yaml": CARDS.replace("Second", "2nd").replace("Third", "3rd")})
    assert turned_to(preview, "mine:deck") == "c"


def test_deleted_and_renamed_documents_go_while_broken_ones_stay(preview, save):
    assert listed(preview) == ["a", "b", "c", "deck"]
    save({"broken.yaml": BROKEN, "cards.yaml": CARDS.replace("id: b", "id: z"), "deck.yaml": None})
    assert listed(preview) == ["a", "c", "z"]
    save({"cards.yaml": "\0"})
    assert listed(preview) == ["a", "c", "z"]
    save({"deckwright.yaml": "format: ["})
    assert listed(preview) == ["a", "c", "z"]
    save({"cards.yaml": None})
    assert listed(preview) == []


@pytest.mark.parametrize("was_seen", [False, True])
def test_the_last_good_result_is_the_latest_in_every_language(preview, save, was_seen):
    save({"deckwright.yaml": MANIFEST + "languages: [en, fr]\n"})
    if was_seen:
        preview.show("mine:a", "fr")
    save({"cards.yaml": card("a", "{en: New, fr: Neuf}")})
    preview.show("mine:a", "en")
    save({"cards.yaml": card("a", text="Once: go")})
    shown = preview.show("mine:a", "fr")
    assert (shown.is_outdated, "Neuf" in shown.html) == (True, True)
