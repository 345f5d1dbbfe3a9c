"""Forms and menus follow from the models and the vocabularies alone."""

import json
from unittest.mock import Mock

import pytest

from deckwright.core.explanations import explained_codes
from deckwright.core.resources import bundled
from deckwright.editor.forms.menus import Menus
from deckwright.editor.forms.trials import Trials
from deckwright.games import GAMES
from tests.editor.editing import Editor

STRATAGEM = """\
kind: boarding/stratagem
id: it
name: Brace # for now
when: opponents-shooting-phase
choose:
  squad: {unit: friendly}
do:
  # The heart of it.
  give: {modify: hit, by: -1}
  to: squad
  until: end-of-phase
"""


def text(editor):
    return (editor.folder / "it.yaml").read_text()


def nodes(node):
    yield node
    for inner in node.get("fields", ()):
        yield from nodes(inner)


def offered(options):
    return {option["word"]: option for option in options if not option.get("unfit")}


@pytest.mark.parametrize("kind", GAMES.kind_names)
def test_every_field_of_every_kind_can_be_opened_and_has_a_menu(new, kind):
    editor = new(kind)
    editor.open("mine:it", "form")
    absent = editor.menu("add")
    editor.looking["opened"] = [option["open"] for option in absent if "open" in option]
    form = editor.open("mine:it", "form")["form"]
    shown = {node["path"][0] for node in form["fields"]}
    flags = {option["word"] for option in absent if "change" in option}
    fields = {field.alias or name for name, field in GAMES.kind(kind).model.model_fields.items()}
    assert shown | flags >= fields - {"kind", "id"}
    for node in form["fields"]:
        if node["sort"] in ("list", "map") and node["holds"] not in ("term", "timing"):
            assert all("change" in option for option in editor.menu("add", *node["path"]))


def test_a_card_of_ones_own_type_has_that_types_fields(new):
    editor = new("common/card")
    sorts = {node["path"][0]: node["sort"] for node in editor.subject["form"]["fields"]}
    assert sorts == {"name": "prose", "type": "ref", "danger": "number", "effect": "prose"}


def test_a_short_form_is_kept_until_it_must_grow(pack):
    editor = pack({"it.yaml": STRATAGEM})
    editor.edit("set", "do", 0, "give", 0, "by", value="-2")
    assert text(editor) == STRATAGEM.replace("-1", "-2")
    editor.edit("insert", "do", 1, value={"cp": 1})
    assert text(editor).endswith(
        "do:\n  # The heart of it.\n  - give: {modify: hit, by: -2}\n"
        "    to: squad\n    until: end-of-phase\n  - {cp: 1}\n"
    )


def test_a_text_gains_and_loses_a_language(pack):
    editor = pack({"it.yaml": STRATAGEM})
    editor.edit("say", "name", language="fr", value="Parade")
    editor.edit("say", "name", language="fr", part="gender", value="f")
    assert "name: {en: Brace, fr: {text: Parade, gender: f}} # for now" in text(editor)
    editor.edit("say", "name", language="fr", value="")
    assert "name: {en: Brace} # for now" in text(editor)


def test_a_coined_name_is_renamed_where_it_is_used(pack):
    editor = pack({"it.yaml": STRATAGEM})
    editor.edit("rename", "choose", "squad", value="crew")
    assert text(editor) == STRATAGEM.replace("squad", "crew")


def test_a_problem_is_at_its_field(pack):
    editor = pack({"it.yaml": STRATAGEM.replace("to: squad", "to: nobody")})
    assert [one["path"] for one in editor.state["problems"]] == [["do", 0, "to"]]
    names = [option["value"] for option in editor.menu("value", "do", 0, "to")]
    assert names[0] == "squad"
    assert "all" not in names  # which stands for hatchways


@pytest.mark.parametrize(("language", "words"), [("en", "1CP"), ("fr", "1PC")])
def test_a_term_is_offered_in_the_words_of_its_card(pack, language, words):
    editor = pack({"it.yaml": STRATAGEM})
    editor.looking["language"] = language
    assert words in "".join(offered(editor.menu("add", "do"))["cp"]["label"].split())


def test_a_term_in_a_form_is_headed_by_its_words(pack):
    captions = pack({"it.yaml": STRATAGEM}).do("captions")["captions"]
    assert captions["when.0"] == "In your opponent’s Shooting phase"
    assert captions["do.0"].startswith("Until the end of the phase")


@pytest.mark.parametrize("kind", ["boarding/unit", "common/rule"])
def test_what_is_printed_only_in_the_booklet_is_shown_too(new, kind):
    assert len(new(kind).do("proof", language="en")["pages"]) == 1


def test_a_missions_rule_may_pick_each_sort_of_thing_on_its_map(new):
    options = offered(new("boarding/mission").menu("add", "rules", 0, "choose"))
    assert options.keys() >= {"unit", "region", "marker", "hatchway", "by_round"}


def test_a_name_can_give_way_to_a_selector_of_its_own_type(pack):
    editor, path = pack({"it.yaml": STRATAGEM}), ("do", 0, "to")
    selector = next(one for one in editor.menu("form", *path) if one["word"] == "form-term")
    editor.edit("set", *path, value=selector["change"]["value"])
    assert editor.state["errors"] == 0
    assert {option["type"] for option in editor.menu("value", *path)} == {"unit"}


def test_what_the_check_would_refuse_is_not_offered(pack, new):
    editor = pack({"it.yaml": STRATAGEM})
    assert "apply" not in offered(editor.menu("add"))
    assert "reroll" not in offered(editor.menu("add", "do"))
    editor.edit("set", "when", 0, value="your-roll")
    assert "reroll" in offered(editor.menu("add", "do"))
    enemy = new("gears/enemy")
    enemy.edit("set", "abilities", value=[{}])
    timings = offered(enemy.menu("add", "abilities", 0, "when"))
    assert "killed" in timings
    assert "order" not in timings


@pytest.mark.parametrize(
    ("kind", "path", "most_checks"),
    [
        ("boarding/mission", ("rules", 0, "when", 0), 2),
        ("boarding/mission", ("scoring", 0, "when"), 10),
        ("gears/mission", ("stages", 1, "rules", 0, "when", 0), 10),
    ],
)
def test_timings_tried_together_are_judged_as_each_alone(new, monkeypatch, kind, path, most_checks):
    edition = new(kind).session.desk.edition
    subject = edition.subject("mine:it")
    document, _ = edition.fields(subject)
    trials, field = Trials(subject.source, document, edition.spare), document.at(path)
    timings = list(field.vocabulary.timings)
    alone = {one: trials.objection_to_value(field, one) for one in timings[::7]}
    monkeypatch.setattr(trials, "_tried", tried := Mock(wraps=trials._tried))
    assert trials.objections_to_values(field, timings).items() >= alone.items()
    assert tried.call_count <= most_checks


@pytest.mark.parametrize(
    ("kind", "path"),
    [("boarding/stratagem", ["do"]), ("boarding/stratagem", ["if"]), ("gears/order", ["do"])],
)
def test_whatever_is_offered_can_be_added_without_an_error(new, kind, path):
    editor = new(kind)
    editor.open("mine:it", "form")
    options = offered(editor.menu("add", *path))
    assert len(options) > 5
    for verb, option in options.items():
        editor.edit(option["change"]["do"], *option["change"]["path"], value=option["value"])
        errors = [one["message"] for one in editor.state["problems"] if one["severity"] == "error"]
        assert (verb, errors) == (verb, [])
        editor.do("undo")


@pytest.mark.parametrize("name", ["boarding-core", "boarding-missions", "gears-starter"])
def test_each_term_that_bundled_content_uses_is_offered_at_its_place(name):
    edition = Editor(bundled("content") / name).session.desk.edition
    seen = set()
    for subject in edition.subjects.values():
        if subject.source is None or not subject.source.kind.endswith(
            ("stratagem", "enhancement", "mission", "order", "ai", "enemy", "weapon")
        ):
            continue
        document, _ = edition.fields(subject)
        menus = Menus(edition.view, Trials(subject.source, document, edition.spare), "en")
        for field in document.walk():
            if field.shape.sort == "term" and field.shape.model not in seen:
                seen.add(field.shape.model)
                option = menus._term(field.shape.model, field, *menus._trials.scope_at(field))
                assert (subject.key, field.path, option["unfit"]) == (subject.key, field.path, "")
    assert len(seen) > 10


def test_both_languages_have_the_same_phrases():
    words = bundled("site") / "editor" / "words"
    english, french = (json.loads((words / f"{one}.json").read_bytes()) for one in ("en", "fr"))
    assert english.keys() <= french.keys()
    headed = {key.partition(".")[2] for key in french if key.startswith(("problem.", "repair."))}
    assert headed <= set(explained_codes())
