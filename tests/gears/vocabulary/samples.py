"""Every term, with each of its fields at several values."""

from typing import get_args

from deckwright.gears.vocabulary.world import CogTarget, Landmark, Until

ABSENT = None
PLACES = [
    "exit",
    "entrance",
    "nearest-hole",
    "each-hole",
    "target-area",
    "{of: you}",
    "{of: hunter}",
    "{of: mate}",
    "{spot: nearest-hole, of: hunter}",
    "{location: depot-location, area: b}",
    "{location: depot-location, area: c}",
    "{location: chapel-location, area: c}",
    "{location: depot-location, spot: entrance}",
    "{location: depot-location, spot: equipment}",
    "{location: depot-location, spot: each-hole}",
    "{location: depot-location}",
    "one-hole",
    "empty-area",
    "{location: depot-location, spot: one-hole}",
    "{location: depot-location, spot: empty-area}",
    "{spot: each-hole, within: {range: 2, of: hunter}}",
    "{spot: each-hole, within: {movement: 2, of: hunter}}",
    "{spot: nearest-hole, within: {range: 2, of: hunter}}",
    "{spot: one-hole, within: {range: 2, of: hunter}}",
    "{spot: empty-area, within: {range: 2, of: you}}",
]
# To look for something, a whole tile is not its exit area; to put something down, it is.
REGIONS = [
    *PLACES,
    "{location: depot-location, spot: exit}",
    "anywhere",
    "{within: {range: 3, of: you}}",
]
DISTANCES = [
    "{range: 2, of: hunter}",
    "{range: 1, of: hunter}",
    "{range: 0, of: hunter}",
    "{movement: 2, of: hunter}",
    "{movement: 1, of: hunter}",
    "{range: 2, of: you}",
    "{range: 0, of: mate}",
]
QUALITIES = [
    *("wounded", "unwounded", "in-cover", "not-in-cover", "bleeding-out", "[wounded, in-cover]"),
    *(f"{{within: {distance}}}" for distance in DISTANCES),
    *(f"{{at_least: {distance}}}" for distance in DISTANCES),
    *(f"{{seen_by: {name}}}" for name in ("hunter", "you", "mate", "any-cog")),
    *(f"{{unseen_by: {name}}}" for name in ("hunter", "you", "any-cog")),
    *("{has: attacked}", "{has: moved}", "{has: spawned, since: this-card}", "{has: spawned}"),
    *(f"{{health_at_most: {health}}}" for health in (0, 1, 2)),
    *("{in: exit}", "{in: {location: depot-location}}"),
]
COGS = ["any", *QUALITIES, "{other_than: you}", "{other_than: mate}", "{has_not: attacked}"]
TYPES = ["stalker", "mender", "a", "b"]
ENEMIES = [
    "any",
    *TYPES,
    "{type: mender, state: wounded}",
    "{other_than: hunter}",
    *QUALITIES[6:8],
    "[stalker, mender]",
    "[a, b]",
    "{type: mender, has_not: moved}",
]
COUNTS = ["2", "1", "[1, 1, 2, 3]", "[1, 2, 2, 3]"]
TARGETS = list(get_args(CogTarget))
WHO = [ABSENT, "mate"]
FLAG = ["true"]
CHANGES = [1, 2, -1]

# Each is a term's fields. The first values make the base, and then one field changes at a time.
SAMPLES = {
    "selector": [{"enemy": ENEMIES}, {"cog": COGS}],
    "condition": [
        {"cog": COGS},
        {"enemy": ENEMIES},
        {"cog": ["in-cover"], "called": ["prey"], "prefer": ["nearest", "most-wounded"]},
        {"enemy": ["mender"], "called": ["patient"], "prefer": ["nearest", "most-wounded"]},
        {"figure": ["hunter"], "is": ["{type: mender}", "{type: [a, b]}"]},
        {"difficulty": ["easy", "hard", "[easy, hard]"]},
        {"built": [1, 2]},
        {"every_cog": ["in-cover", f"[in-cover, {QUALITIES[13]}]", "wounded"]},
        {"figure": ["hunter", "you", "mate"], "is": QUALITIES},
        {"figure": ["you", "mate"], "is": ["{health_at_most: 2}", "{health_at_most: 1}"]},
        {"this_turn": ["cog-moved", "cog-attacked"]},
        {"hole": REGIONS},
        {"dropped_weapon": DISTANCES},
        {"players": [1, 2, "[3, 4]"]},
        {"roll": ["omen", "wounds", "blank"]},
        {"overkill": FLAG},
        {"all_sealed": FLAG},
        {"sealed": COUNTS},
        {"cleared": ["any", *TYPES]},
        {"killed": ["any", *TYPES], "count": COUNTS},
        {"lured": TYPES, "to": REGIONS},
        {
            "used": ["special", "ammo", "grenade", "weapon"],
            "location": [ABSENT, "depot-location", "chapel-location"],
            "count": COUNTS,
        },
        {"explored": [1, 2]},
        {"reached": REGIONS},
        {"gathered": REGIONS},
        {"outlasted": [1, 2]},
        {"survived": COUNTS},
        {"collected": COUNTS},
        {"escorted": REGIONS},
    ],
    "action": [
        {"move": [2, 1, 0], "who": WHO},
        {
            "move": [2, 1, 0, "all"],
            "towards": [*TARGETS, *get_args(Landmark), "mate", "other"],
            "until_movement": [ABSENT, 1, 2],
            "in_each_area": [ABSENT, "{seal_hole: {of: hunter}}", "{deal_wounds: 1, to: mate}"],
            "until_range": [ABSENT, 1, 2],
            "who": [ABSENT, "other"],
        },
        {"move": [2, 1, "all"], "away_from": [*TARGETS, "mate"], "until_range": [ABSENT, 2]},
        {"move": [3, 1, 0, "all"], "to_cover": FLAG},
        {"attack": ["any"], "extra_dice": [0, *CHANGES], "range": [ABSENT, 0, 2], "who": WHO},
        {
            "attack": ["every-cog-in-area", "every-figure-in-area"],
            "extra_dice": [0, *CHANGES],
            "who": [ABSENT, "other"],
        },
        *({"attack": [target], "range": [ABSENT, 1, 2]} for target in TARGETS),
        *({"attack": [target], "range": [0]} for target in TARGETS[1:]),
        {"attack": ["mate"], "range": [ABSENT, 0, 2], "whole_area": [ABSENT, "true"]},
        {"trigger_omen": FLAG, "target": WHO, "who": [ABSENT, "other"]},
        {
            "deal_wounds": [1, 2],
            "to": ["every-figure", "every-cog", "every-enemy"],
            "in": [ABSENT, "{of: hunter}", "{within: {range: 1, of: hunter}}"],
            "other_than": [ABSENT, "hunter", "mate"],
        },
        {"spawn": ["a"], "count": COUNTS, "at": ["each-hole", "empty-area"], "spread": FLAG},
        {"place_figure": ["you", "mate", "hunter"], "at": PLACES},
        {"remove_weapons": REGIONS},
        {"refresh_equipment": REGIONS},
        {"explore": [2, 3]},
        {"add_wounds": [1, 2]},
        {"deal_wounds": [1, 2], "to": ["you", "hunter", "mate"]},
        {"heal": ["hunter", "other"]},
        {"remove": ["hunter", "other"]},
        {"revive": ["mate", "you"]},
        {"revive_from_weapon": DISTANCES},
        {
            "grant": ["ignore_cover", "{defence_dice: 1}"],
            "until": get_args(Until),
            "to": [ABSENT, "mate", "hunter"],
        },
        *({verb: [1, 2], "who": WHO} for verb in ("draw", "gain_ammo", "discard_ammo")),
        {"gain_grenades": [1, 2], "who": WHO},
        {"gain_weapon": ["long-rifle", "sidearm"], "who": WHO},
        {"draw_weapon": FLAG, "among": [1, 2, 3], "who": WHO},
        {"spawn": TYPES, "count": COUNTS, "at": PLACES},
        {"place_hole": PLACES},
        {"seal_hole": REGIONS},
        {"place_tile": ["depot-location", "chapel-location"], "spawns": [ABSENT, "false"]},
        {"place_tokens": COUNTS, "at": PLACES},
        {"gain_tokens": [1, 2]},
        {"place_escort": PLACES},
        {"draw_again": FLAG},
        {"forbid": ["guard", "spawns"], "until": get_args(Until)},
        {"forbid": ["spawns"], "of": ["a", "mender"]},
        {"unlock": [2, 3]},
        {"swap_enemy": ["a", "c"], "for": ["breaker", "mender"]},
        {"rebuild_ai_deck": ["true", "[101]", "[101, 102]"]},
        {"go_to": ["first", "second"]},
        {"lose": FLAG},
    ],
    "modifier": [
        *({verb: CHANGES} for verb in ("attack_dice", "defence_dice", "extra_range")),
        *({verb: CHANGES} for verb in ("extra_move", "extra_healing")),
        *({verb: FLAG} for verb in ("ignore_cover", "fire_when_empty", "strict_range")),
        {"pierce": [1, 2]},
        {"invulnerable": FLAG},
        {"forbid": ["guard", "spawns"]},
        {"forbid": ["spawns"], "of": ["a", "mender"]},
        {"area_attack": FLAG},
        {"wounded_only_by": ["long-rifle", "[long-rifle, sidearm]"]},
        {"extra_ai_cards": [1, 2]},
    ],
}


def variations(fields):
    """The base, then each change of one field, as YAML."""
    base = {name: values[0] for name, values in fields.items()}
    changed = [{**base, name: value} for name, values in fields.items() for value in values[1:]]
    for term in (base, *changed):
        pairs = [f"{key}: {value}" for key, value in term.items() if value is not ABSENT]
        yield f"{{{', '.join(pairs)}}}"
