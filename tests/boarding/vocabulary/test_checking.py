"""Rules that cannot work are caught, once, at the word that is wrong."""

import pytest

SQUAD = "choose: {squad: {unit: friendly}}"
COMMAND = "when: your-command-phase"


def card(kind, *lines):
    return "\n".join([f"kind: boarding/{kind}", "id: it", *lines, ""])


@pytest.mark.parametrize(
    ("kind", "lines", "code", "word"),
    [
        # A trigger outside its phase.
        ("stratagem", [COMMAND, SQUAD, "do: {fight_next: squad}"], "wrong-timing", "fight_next"),
        ("stratagem", [COMMAND, "do: reroll"], "wrong-timing", "reroll"),
        ("stratagem", [COMMAND, "if: {turn: opponent}", "do: {cp: 1}"], "wrong-timing", "opponent"),
        (
            "stratagem",
            ["when: enemy-unit-has-fought", "if: {phase: shooting}", "do: {cp: 1}"],
            "wrong-timing",
            "shooting",
        ),
        ("stratagem", [COMMAND, "if: {attack: ranged}", "do: {cp: 1}"], "wrong-timing", "attack"),
        ("manoeuvre", [COMMAND, "do: {cp: 1}"], "wrong-timing", "your-command-phase"),
        (
            "manoeuvre",
            ["action: true", "when: opponents-fight-phase", "do: {cp: 1}"],
            "wrong-timing",
            "opponents-fight-phase",
        ),
        ("enhancement", ["while: {d6: 4+}", "apply: {cannot: move}"], "wrong-timing", "d6"),
        ("stratagem", ["when: lunchtime", "do: {cp: 1}"], "unknown-timing", "lunchtime"),
        # An effect with no such target.
        ("stratagem", [COMMAND, "do: {move: 3, unit: unit}"], "unknown-name", "unit"),
        ("stratagem", [COMMAND, "do: {move: 3, unit: bearer}"], "unknown-name", "bearer"),
        ("stratagem", [COMMAND, "do: {set: dark}"], "unknown-name", "dark"),
        (
            "stratagem",
            [COMMAND, "choose: {site: {marker: 7}}", "do: {secure: site}"],
            "unknown-name",
            "7",
        ),
        ("stratagem", [COMMAND, SQUAD, "do: {secure: squad}"], "wrong-target", "squad"),
        ("manoeuvre", ["by: {marker: any}", "do: {cp: 1}"], "malformed-rule", "{marker: any}"),
        # Unknown words.
        (
            "manoeuvre",
            ["by: {unit: friendly, keyword: wizard}", "do: {cp: 1}"],
            "unknown-keyword",
            "wizard",
        ),
        ("enhancement", ["apply: {keyword: wizard}"], "unknown-keyword", "wizard"),
        (
            "stratagem",
            [COMMAND, "if: {count: {unit: any, is: open}}", "do: {cp: 1}"],
            "unknown-state",
            "open",
        ),
        ("stratagem", [COMMAND, "do: {levitate: 1}"], "unknown-term", "levitate"),
        # What this ruleset bans.
        ("enhancement", ["apply: {grant: scouts}"], "banned-effect", "scouts"),
        ("enhancement", ["apply: {grant: indirect-fire}"], "banned-effect", "indirect-fire"),
        ("enhancement", ["apply: {keyword: FLY}"], "banned-effect", "FLY"),
        (
            "stratagem",
            [COMMAND, SQUAD, "do: {grant: fly, to: squad, until: end-of-turn}"],
            "banned-effect",
            "fly",
        ),
        (
            "stratagem",
            [COMMAND, SQUAD, "do: {give: {grant: fly}, until: end-of-turn}"],
            "banned-effect",
            "fly",
        ),
        (
            "enhancement",
            ["when: start-of-battle", SQUAD, "do: {attach: bearer, to: squad}"],
            "banned-effect",
            "attach",
        ),
        # Parts that do not go together.
        ("stratagem", [COMMAND, "apply: {cannot: move}"], "malformed-rule", "apply"),
        ("stratagem", [COMMAND, "if: {d6: 7+}", "do: {cp: 1}"], "malformed-rule", "7+"),
        (
            "stratagem",
            [COMMAND, "for_each: {u: {unit: any, random: true}}", "do: {cp: 1}"],
            "malformed-rule",
            "random",
        ),
        (
            "stratagem",
            [COMMAND, "do: {give: {modify: hit, by: 1, noted_weapon: true}, until: end-of-turn}"],
            "malformed-rule",
            "noted_weapon",
        ),
        ("enhancement", ["apply: {modify: move, by: 1, attacks: melee}"], "malformed-rule", "move"),
        (
            "enhancement",
            ["while: {attack: ranged}", "apply: {cannot: shoot}"],
            "malformed-rule",
            "cannot",
        ),
        (
            "stratagem",
            [COMMAND, "do: {give: {reroll: charge}, while: {attack: any}, until: end-of-turn}"],
            "malformed-rule",
            "reroll",
        ),
        ("enhancement", ["apply: {hatchways: all}"], "malformed-rule", "hatchways"),
    ],
)
def test_a_rule_that_cannot_work(check, kind, lines, code, word):
    text = card(kind, *lines)
    (problem,) = check(text).diagnostics
    line = text.splitlines()[problem["line"] - 1]
    assert (problem["code"], line[problem["column"] - 1 : problem["end_column"] - 1]) == (
        code,
        word,
    )


@pytest.mark.parametrize("test", ["{phase: shooting}", "{turn: opponent}"])
def test_a_test_may_tell_a_rules_timings_apart(check, test):
    when = "when: [your-command-phase, opponents-shooting-phase]"
    text = card("stratagem", when, f"if: {test}", "do: {cp: 1}", "otherwise: {cp: 2}")
    assert check(text).codes == []


def test_a_lasting_effect_needs_until(check):
    text = card("stratagem", COMMAND, SQUAD, "do: {give: {cannot: move}, to: squad}")
    assert check(text).codes == ["missing-key"]


def test_a_keyword_is_known_from_a_datasheet_or_a_faction(check):
    text = card("manoeuvre", "by: {unit: friendly, keyword: [wizard, coven]}", "do: {cp: 1}")
    text += "---\nkind: boarding/faction\nid: coven\n---\nkind: boarding/unit\nid: mage\n"
    text += "keywords: [Wizard]\nmodels: {mage: {move: 6, toughness: 3, save: 6+}}\n"
    assert check(text).codes == []
