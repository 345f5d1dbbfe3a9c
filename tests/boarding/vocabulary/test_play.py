"""What is printed is what is played: changing a field of a rule changes both.

Each case of `play/` is a rule and a script that holds with it. `<this|that>` marks a value and
another for it. With any one of them changed, the rule must still be sound, must read differently in
each language, and must break the script.
"""

import re
from pathlib import Path

import pytest
import yaml

from deckwright.boarding.documents.cards import RuleCard
from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.publish.card_wording import card_of
from deckwright.boarding.publish.mission_wording import rule_entries
from deckwright.boarding.vocabulary import VOCABULARY
from deckwright.core.model import Document, walk
from deckwright.core.rich import plain
from deckwright.core.rules.terms import Term
from tests.boarding.engine.tables import pack_with, problems

CHANGE = re.compile(r"<([^<>|]*)\|([^<>|]*)>")
FILES = sorted((Path(__file__).parent / "play").glob("*.yaml"))
CASES = {
    re.search(r"^case: (.+)", text, re.MULTILINE)[1]: text
    for file in FILES
    for text in file.read_text("utf-8").split("\n---\n")
}
PLACES = {"A": [1, 4], "X": [3, 4]}  # in the open, a little over 6 inches apart
MISSION = {
    "kind": "boarding/mission",
    "layout": "range",
    "entry_zones": {"attacker": "a", "defender": "d"},
    "first_turn": "attacker",
}
HOLDERS = ("enhancement", "stratagem", "manoeuvre", "rules")


def variant(text, changed):
    """The case with its change of this number made; none for 0."""
    numbers = iter(range(1, 100))
    return CHANGE.sub(lambda mark: mark[2 if next(numbers) == changed else 1], text)


def documents(name, text):
    """An enhancement is A's, and `CARD` is the card's id. A to F attack; A2 is a model of A."""
    case = yaml.load(text.replace("CARD", name), yaml.BaseLoader)
    holder = next(key for key in HOLDERS if key in case)
    battle = {"phase": "shooting", "cp": {"attacker": 3, "defender": 3}, **case.get("battle", {})}
    script = {"kind": "boarding/situation", "id": f"{name}-played", "battle": battle}
    script["models"] = [
        {"id": id_, "unit": id_[0], "side": "attacker" if id_ < "G" else "defender", "at": at}
        for id_, at in (PLACES | case.get("at", {})).items()
        if at
    ]
    if holder == "rules":
        rule = {**MISSION, "id": name, "rules": case["rules"]}
        return rule, {**script, "mission": name, "steps": case["steps"]}
    if holder == "enhancement":
        battle.setdefault("units", {}).setdefault("A", {})["enhancement"] = name
    rule = {"kind": f"boarding/{holder}", "id": name, **case[holder]}
    return rule, {**script, "mission": "drill", "steps": case["steps"]}


def names_of(case):
    return [f"{case}-{number}" for number in range(len(CHANGE.findall(CASES[case])) + 1)]


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    every = [
        document
        for case, text in CASES.items()
        for number, name in enumerate(names_of(case))
        for document in documents(name, variant(text, number))
    ]
    # Names are strings to a YAML writer, and numbers are numbers to an author.
    text = re.sub(r"'([\w.+-]+)'", r"\1", yaml.safe_dump_all(every, sort_keys=False))
    return pack_with(tmp_path_factory.mktemp("play"), text)


def rule_named(pack, name):
    source = next(source for source in pack.selected if source.id == name)
    assert source.document, problems(pack, name)
    return source.document


def words_of(pack, name, language):
    document, context = rule_named(pack, name), pack.context(pack.views["trial"])
    words = context.words(language)
    if isinstance(document, Mission):
        texts = [text for _, text in rule_entries(document, context, words)]
    else:
        assert not problems(pack, name)
        texts = [section.text for section in card_of(document, context, words).sections]
    text = " ".join(map(plain, texts))
    assert not re.search(
        r"\[en\]|  | [,.]|\bNone\b|\b(de|à) les? |\b(de|que|la|le) [aeiouéÉ]", text
    )
    return text


@pytest.mark.parametrize("case", CASES)
def test_changing_a_field_changes_both_the_words_and_the_play(pack, case):
    base, *others = names_of(case)
    assert problems(pack, f"{base}-played") == []
    assert [name for name in others if not problems(pack, f"{name}-played")] == []
    for language in ("en", "fr"):
        said = words_of(pack, base, language)
        assert [name for name in others if words_of(pack, name, language) == said] == []


def test_a_rule_may_lift_the_2024_limit_on_the_rounds_of_a_deep_strike(tmp_path):
    text = """
enhancement: {apply: [{has: Deep Strike}, {deep_strike_beyond: 6, any_round: <true|false>}]}
at: {A: []}
battle: {phase: movement, units: {A: {side: attacker}}}
steps: [{deep_strike: A, at: [[5, 4]]}]
"""
    every = [one for number in (0, 1) for one in documents(f"it-{number}", variant(text, number))]
    book = pack_with(tmp_path, yaml.safe_dump_all(every), "boarding-2024")
    assert [bool(problems(book, f"it-{number}-played")) for number in (0, 1)] == [False, True]


def test_a_model_that_fights_on_death_uses_the_weapon_that_its_player_picks(tmp_path):
    duellist = """
kind: boarding/unit
id: duellist
faction: marines
keywords: [infantry]
models: {duellist: {move: 6, toughness: 4, save: 3+, wounds: 1, leadership: 6+}}
weapons:
  rapier: {attacks: 3, skill: 3+, strength: 4}
  dirk: {attacks: 1, skill: 2+, strength: 4}
"""
    text = """
rules: {side: attacker, apply: {fights_on_death: 1}}
at: {X: [1.5, 4]}
battle: {phase: fight, units: {A: {datasheet: duellist}}}
steps:
  - {fight: X, target: A, slain: A, dice: [2, 4, 1], choose: {attack-weapon: <dirk|rapier>}}
  - {expect: {wounds: {X: 0}}}
"""
    every = [one for number in (0, 1) for one in documents(f"it-{number}", variant(text, number))]
    written = re.sub(r"'([\w.+-]+)'", r"\1", yaml.safe_dump_all(every))
    duel = pack_with(tmp_path, f"{duellist}---\n{written}")
    assert problems(duel, "it-0-played") == []
    assert problems(duel, "it-1-played")


def test_every_term_is_played_here_or_by_the_scripts_of_the_engine(pack):
    played = {
        type(term)
        for document in pack.documents(Document)
        if isinstance(document, RuleCard | Mission)
        for term in walk(document, Term)
    }
    scripts = Path(__file__).parents[1] / "engine"
    written = " ".join(file.read_text("utf-8") for file in scripts.rglob("*.yaml"))
    others = (term.verb() for term in VOCABULARY.terms if term not in played)
    # `attach` is only ever refused, and the core cards have the rest.
    assert {verb for verb in others if f"{verb}:" not in written} <= {
        "attach",
        "blasts_unseen",
        "fight_next",
        "leader_ability_of",
        "operate_early",
        "pass_test",
        "secure",
    }
