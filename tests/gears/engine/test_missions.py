"""Set-up, levels, the AI deck and stage effects, in whole games."""

from collections import Counter

import pytest

from deckwright.gears.bots import SensibleBot
from deckwright.gears.bots.games import play
from deckwright.gears.engine import (
    Player,
    Refused,
    Special,
    ai,
    armoury,
    effects,
    levels,
    maps,
    squad,
)
from tests.gears.engine.games import kits_of, mission_yaml, set_up, with_test_cards

NEVER = "{objective: {killed: any, count: 99}}"
AT_ONCE = "objective: {reached: entrance}"


def after(effects, last=NEVER):
    return f"[{{{AT_ONCE}, then: {effects}}}, {last}]"


MISSIONS = [
    mission_yaml("plain", NEVER, general_ai="[104]"),
    mission_yaml(
        "shuffled",
        NEVER,
        "[{locations: [annex-card, vault-card, cellar-card, hall-card], fixed: {2: vault-card}}]",
    ),
    mission_yaml("variant", NEVER, enemies="{a: chief}"),
    mission_yaml(
        "swap", after("[{swap_enemy: a, for: brute}, {spawn: a, at: exit}]"), enemies="{a: rat}"
    ),
    mission_yaml("rebuild", after("{rebuild_ai_deck: [105]}"), general_ai="[104]"),
    mission_yaml("tile", after("[{place_tile: vault-card}, {place_tile: vault-card}]")),
    mission_yaml(
        "barren", after("[{forbid: spawns, until: end-of-stage}, {place_tile: vault-card}]")
    ),
    mission_yaml(
        "busy",
        "{rules: {apply: {extra_ai_cards: 2}}, objective: {outlasted: 9}}",
        enemies="{a: brute, b: grunt}",
        general_ai="[104, 105]",
    ),
    mission_yaml(
        "truce",
        f"[{{rules: {{apply: {{forbid: spawns}}}}, {AT_ONCE}, then: {{spawn: a, at: exit}}}}, "
        f"{NEVER}]",
    ),
    mission_yaml(
        "trapped",
        NEVER,
        rules="{when: explore, choose: {mark: {cog: any}}, do: {deal_wounds: 1, to: mark}}",
    ),
    mission_yaml("only-rats", NEVER, enemies="{a: rat}"),
    mission_yaml(
        "fork",
        "[{rules: {when: end-of-turn, do: {go_to: late}}, objective: {collected: 1}},"
        f" {NEVER}, {{id: late, objective: {{players: 1}}, next: victory}}, {NEVER}]",
    ),
    mission_yaml(
        "timer",
        "{rules: {when: ai-deck-empty, do: lose}, objective: {collected: 1}}",
        enemies="{a: brute}",
        general_ai="[104, 105]",
    ),
    mission_yaml("circle", f"[{{id: again, {AT_ONCE}, next: again}}]"),
    mission_yaml(
        "echo",
        NEVER,
        rules="[{when: [start-of-turn, spawned], do: {spawn: bloat, count: 2, at: exit}}]",
    ),
    mission_yaml(
        "armoured",
        NEVER,
        "[vault-card]",
        rules="[{for_each: {foe: {enemy: b}}, apply: {defence_dice: 2}}, {apply: {extra_move: 1}}]",
    ),
]


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    return kits_of(with_test_cards(tmp_path_factory.mktemp("missions"), "".join(MISSIONS)))


def ai_deck(game):
    return sorted(card.key for card in game.state.ai_deck.cards + game.state.ai_deck.discards)


def test_set_up_deals_full_hands_and_starting_weapons_at_the_entrance(kits):
    game = set_up(kits["plain"], players=3)

    assert sorted(len(cog.hand) for cog in game.cogs) == [5, 6, 6]
    assert {cog.area for cog in game.cogs} == {game.board.start}
    assert [(held.card.key, held.ammo) for held in game.active.weapons] == [
        ("rifle", 3),
        ("bomb", 1),
    ]


@pytest.mark.parametrize("players", [0, 4])
def test_set_up_refuses_more_players_than_cogs(kits, players):
    with pytest.raises(Refused) as refusal:
        set_up(kits["plain"], players)

    assert refusal.value.rule == "rule-gears-setup"


@pytest.mark.parametrize(("players", "copies"), [(1, 0), (2, 2)])
def test_cards_for_two_or_more_stay_out_of_a_solo_game(kits, players, copies):
    game = set_up(kits["plain"], players)
    cards = game.state.orders.cards + [card for cog in game.cogs for card in cog.hand]

    assert Counter(card.key for card in cards)["rally"] == copies


def test_the_ai_deck_is_the_listed_general_cards_and_all_of_the_enemies(kits):
    deck = ai_deck(set_up(kits["plain"]))

    assert deck == ["brutes-plod", "grunts-close-in", "lull", "rats-swarm"]


def test_a_variant_borrows_figures_and_ai_cards(kits):
    game = set_up(kits["variant"])
    game.play_turn()

    assert ai_deck(game) == ["grunts-close-in"]
    assert [enemy.card.key for enemy in game.enemies] == ["chief"]
    assert {card.key: left for card, left in game.state.box.items()} == {"grunt": 2}


def test_a_level_is_shuffled_round_its_fixed_tiles(kits):
    orders = {
        tuple(laid.id for laid in set_up(kits["shuffled"], seed=seed).board.tiles)
        for seed in range(60)
    }

    assert len(orders) == 6
    assert {order[1] for order in orders} == {"vault"}


@pytest.mark.parametrize(("players", "expected"), [(1, "grunt rat"), (3, "grunt grunt rat")])
def test_each_tile_spawns_its_figures_for_the_player_count(kits, players, expected):
    game = set_up(kits["shuffled"], players)

    assert sorted(enemy.card.key for enemy in game.enemies) == expected.split()
    assert all(enemy.area in game.state.holes for enemy in game.enemies)


def test_swapping_an_enemy_changes_its_letter_and_the_deck(kits):
    game = set_up(kits["swap"])

    assert [enemy.card.key for enemy in game.enemies] == ["brute"]
    assert ai_deck(game) == ["brutes-plod"]


def test_a_rebuilt_deck_has_the_new_general_cards(kits):
    assert {"lull", "smoke"} & set(ai_deck(set_up(kits["rebuild"]))) == {"smoke"}


def test_a_placed_tile_comes_once_with_its_figures(kits):
    game = set_up(kits["tile"])

    assert [laid.id for laid in game.board.tiles] == ["hall", "vault"]
    assert [enemy.area for enemy in game.enemies] == [game.board.door]


def test_forbidden_spawns_last_through_the_stage_that_follows(kits):
    game = set_up(kits["barren"])
    for _ in range(6):
        game.play_turn()

    assert game.enemies == []


def test_a_stages_rules_end_before_its_effects(kits):
    assert [enemy.card.key for enemy in set_up(kits["truce"]).enemies] == ["rat"]


def test_nobody_may_pass_on_a_missions_choice(kits):
    class Shirker(Player):
        def choose(self, game, figures, friendly):
            return None

    game = set_up(kits["trapped"], player=Shirker())
    maps.put(game.state, game.active, game.board.door)

    with pytest.raises(Refused, match="`mark` must be one of"):
        levels.explore(game, game.active)


def test_a_stage_can_draw_more_ai_cards(kits):
    game = set_up(kits["busy"])
    game.play_turn()

    assert len(game.state.ai_deck.discards) == 3


def test_a_deck_that_only_says_draw_again_stops(kits):
    game = set_up(kits["only-rats"])
    game.play_turn()

    assert (game.turn, game.result) == (1, None)


def test_stages_can_branch_to_an_early_victory(kits):
    record = play(kits["fork"], 1, 0)

    assert (record.result, record.turns, record.stage) == ("won", 1, 2)


def test_a_rule_can_lose_the_mission_when_the_deck_runs_out(kits):
    game = set_up(kits["timer"])

    assert game.play() == "lost"
    assert game.state.ai_deck.cards == []
    with pytest.raises(Refused, match="rule-winning"):
        game.play_turn()


@pytest.mark.parametrize("name", ["circle", "echo", "only-rats"])
def test_a_game_that_cannot_end_stalls(kits, name):
    assert set_up(kits[name], players=1).play() == "stalled"


def test_a_missions_constant_rules_reach_enemies_by_for_each_and_cogs_otherwise(kits):
    game = set_up(kits["armoured"])
    (enemy,) = game.enemies
    plain = next(cog for cog in game.cogs if cog.card.key != "medic")

    assert effects.on(game, enemy, "defence") == {"defence_dice": 2}
    assert effects.on(game, plain) == {"extra_move": 1}


class Stubborn(Player):
    """Answers each decision wrongly once."""

    def __init__(self):
        self.refusals = []

    def order(self, game, cog):
        return super().order(game, cog) if "rule-cog-order" in self.refusals else None

    def in_order(self, game, enemies):
        return enemies if "rule-locust-activation" in self.refusals else enemies[:1]

    def discard(self, game, cog, count):
        return cog.hand[: count - ("rule-bleeding-out" not in self.refusals)]

    def refused(self, game, refusal):
        self.refusals.append(refusal.rule)


def test_a_refused_decision_changes_nothing_and_is_asked_again(kits):
    stubborn = Stubborn()
    game, obedient = set_up(kits["shuffled"], 3, player=stubborn), set_up(kits["shuffled"], 3)
    game.play()
    obedient.play()

    assert sorted(stubborn.refusals) == [
        "rule-bleeding-out",
        "rule-cog-order",
        "rule-locust-activation",
    ]
    assert game.log == obedient.log


def test_the_player_chooses_the_order_in_which_enemies_act(kits):
    class Backwards(Player):
        def in_order(self, game, enemies):
            return enemies[::-1]

    def first_to_move(player):
        game = set_up(kits["shuffled"], 3, player=player)
        ai.resolve(game, next(card for card in game.kit.ai_cards if card.key == "grunts-close-in"))
        return next(
            event.text
            for event in game.log
            if event.text.startswith("grunt") and "spawns" not in event.text
        )

    assert first_to_move(Player()).startswith("grunt 1")
    assert first_to_move(Backwards()).startswith("grunt 2")


def test_a_fourth_weapon_must_replace_one_of_the_three(kits):
    class Hoarder(Player):
        def weapon(self, game, cog, weapons, why):
            return next(held for held in cog.weapons if held.card.document.grenade)

    game = set_up(kits["plain"], player=Hoarder())
    cog, cards = game.active, {card.key: card for card in game.kit.weapons}
    for _ in range(2):
        armoury.carry(game.state, cog, cards["pistol"], 1)
    before = list(cog.weapons)

    with pytest.raises(Refused, match="rule-weapon-slots"):
        armoury.gain_weapon(game, cog, cards["cannon"])
    assert cog.weapons == before


def test_retail_crates_give_three_ammo_or_the_better_of_two_weapons(tmp_path):
    stand_ins = "".join(
        f"kind: gears/tile\nid: for-{tile}\nreplaces: gears-core:tile-{tile}\n"
        'plan: "+---+---+\\nE a$  b@X\\n+---+---+"\n---\n'
        for tile in ("1a", "2a")
    )
    flare = "{kind: gears/weapon, id: flare, range: 1, normal: 1, special: true}\n---\n"
    missions = mission_yaml("crates", NEVER, "[{locations: [1a, 2a], fixed: {1: 1a}}]")
    kit = kits_of(with_test_cards(tmp_path, stand_ins + flare + missions))["crates"]
    for seed in range(4):
        game = set_up(kit, players=1, seed=seed, player=SensibleBot())
        cog = game.active
        for area in list(game.state.equipment):
            cog.area = area
            squad.take_special(game, cog, Special("use", cog.hand[0]))
        assert {one.card.key: one.ammo for one in cog.weapons} == {
            "rifle": 6,
            "bomb": 1,
            "cannon": 1,
        }
