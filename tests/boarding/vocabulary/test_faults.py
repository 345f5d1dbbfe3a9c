"""Sentences that once said something other than what runs, or said it badly."""

import pytest

from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.publish.mission_wording import rule_blocks
from deckwright.core.rich import plain
from deckwright.pipeline.project import Project

LAYOUT = """
kind: boarding/layout
id: bays
pieces: [{code: A1, from: [0, 5], to: [2, 5]}]
markers: {1: [3.5, 6.5]}
regions:
  a: [[0, 0]]
  d: [[6, 12]]
  p: {zones: [[2, 2]], name: {en: Bay 1, fr: {text: Soute 1, gender: f}}}
  q: {zones: [[4, 9]], name: {en: Bay 2, fr: {text: Soute 2, gender: f}}}
"""
MISSION = """
kind: boarding/mission
id: it
layout: bays
entry_zones: {attacker: a, defender: d}
states: {wet: {en: flooded, fr: inondé}, full: {en: full of smoke, fr: plein(e) de fumée}}
rules:
  - """
STRATAGEM = "kind: boarding/stratagem\nid: it\n"
PICKED = STRATAGEM + "when: fight-phase\nchoose: {u: {unit: friendly}}\n"
GAIN = "\ndo: {cp: 1}"
PACK = "format: 1\nid: mine\nlanguages: [en, fr]\nuses: [boarding-core]\n"


def files_with(document):
    return {"deckwright.yaml": PACK, "layout.yaml": LAYOUT, "it.yaml": document}


@pytest.mark.parametrize(
    ("document", "english", "french"),
    [
        (
            PICKED + "if: {not: {unit: u, keyword: [character, battleline]}}" + GAIN,
            "does not have both the CHARACTER and BATTLELINE keywords",
            "n’a pas à la fois les mots-clés PERSONNAGE et LIGNE",
        ),
        (
            PICKED + "if: {unit: u, no_keyword: [character, battleline]}" + GAIN,
            "has none of the CHARACTER and BATTLELINE keywords",
            "n’a aucun des mots-clés PERSONNAGE et LIGNE",
        ),
        (
            PICKED + "do: [{give: {modify: toughness, by: 1}, to: u, until: end-of-turn}, "
            "{mortal_wounds: 1, to: u}]",
            "has +1 Toughness; also, at once, that unit suffers 1 mortal wound",
            "+1 en Endurance ; et, aussitôt, cette unité subit",
        ),
        (
            PICKED + "do: {give: {cannot: [shoot, charge]}, to: u, until: your-next-fight-phase}",
            "Until the start of your next Fight phase, that unit cannot shoot or charge.",
            "Jusqu’au début de votre prochaine phase de Combat, cette unité ne peut ni tirer ni",
        ),
        (
            PICKED + "if: [{either: [{unit: u, is: engaged}, {round: 2}]}, {turn: you}]" + GAIN,
            "If it is your turn, and either that unit is engaged or it is battle round 2,",
            "Si c’est votre tour et que soit cette unité est engagée, soit c’est le round",
        ),
        (
            STRATAGEM + "when: enemy-unit-destroyed\nchoose: {u: {unit: friendly}}\n"
            "do: {move: 3, unit: u}",
            "That friendly unit can make",
            "Cette unité amie peut faire",
        ),
        (
            STRATAGEM
            + "when: fight-phase\nchoose: {a: {unit: friendly}, b: {unit: friendly}}"
            + GAIN,
            "Target: Two friendly units.",
            "Deux unités amies.",
        ),
        (
            STRATAGEM + "when: fight-phase\n"
            "choose: {u: {unit: friendly, keyword: [character, battleline]}}" + GAIN,
            "One friendly CHARACTER BATTLELINE unit",
            "Une unité PERSONNAGE LIGNE amie",
        ),
        (
            MISSION + "{when: start-of-round, do: {choose: {room: {region: [p, q], random: true}}, "
            "do: {set: wet, of: room}}}",
            "select Bay 1 or Bay 2 at random, and then that region is now flooded",
            "la Soute 1 ou la Soute 2 au hasard, puis cette région est désormais inondée",
        ),
        (
            MISSION + "{when: start-of-round, do: [{set: full, of: [p, q]}, {set: wet, of: 1}]}",
            "Bay 1 and Bay 2 are now full of smoke",
            "sont désormais pleines de fumée, puis le pion d’objectif 1 est désormais inondé.",
        ),
        (
            MISSION + "{apply: {securable: 1, only_by: {unit: any}}}",
            "can be secured by any unit",
            "peut être sécurisé par n’importe quelle unité",
        ),
        (
            MISSION + "{apply: {link: [p, q]}}",
            "a Normal move; this works both ways.",
            "un mouvement Normal ; ce passage se fait dans les deux sens.",
        ),
    ],
)
def test_show_gives_sentences_that_say_what_runs(deckwright, document, english, french):
    wording = deckwright("show", files=files_with(document)).json["wording"]["it"]
    assert english in wording["en"]
    assert french in wording["fr"].replace("\u00a0", " ").replace("\u202f", " ")


@pytest.mark.parametrize(
    "text", ["**WHEN:** Your Fight phase. Duck.", "In the Fight phase, duck.", "Duck."]
)
def test_a_timing_is_printed_once(deckwright, text):
    card = f"{STRATAGEM}when: fight-phase\ntext: '{text}'"
    wording = deckwright("show", "it.yaml", files={"it.yaml": card}).json["wording"]
    assert wording["it"]["en"].count("Fight phase") == 1


def test_show_words_the_rules_of_gears_too(deckwright):
    deckwright("new", "gears/order", "it")
    assert deckwright("show", "it.yaml").json["wording"]["it"]["en"].endswith(".")


def test_a_rule_by_round_has_a_table(write):
    rule = (
        "{when: end-of-round, for_each: {room: {by_round: {2: p, 3+: [p, q]}}}, do: {close: room}}"
    )
    project = Project(write(files_with(MISSION + rule)))
    (mission,) = project.documents(Mission)
    context = project.context(project.views["mine"])
    sentence, table = rule_blocks(mission, context, context.words("en"))
    assert "in the table below" in plain(sentence.entries[0][1])
    assert [list(map(plain, row)) for row in table.rows] == [
        ["Round 2", "Bay 1"],
        ["From round 3", "Bay 1 and Bay 2"],
    ]
