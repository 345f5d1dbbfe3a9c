"""A copy of a game, or a pickled one, plays on as the original does and never touches it."""

import pickle
from dataclasses import FrozenInstanceError, fields, is_dataclass

import pytest

from deckwright.gears.bots import RandomBot, SensibleBot
from deckwright.gears.engine import Event, Player, Refused, happenings
from deckwright.gears.engine.decisions import Decider
from deckwright.gears.engine.kit import Card
from deckwright.gears.engine.pieces import Figure, Luck
from tests.gears.engine.games import STARTER_MISSIONS, set_up, starter_kits


def pickled(value):
    return pickle.loads(pickle.dumps(value))


def under_way(mission=STARTER_MISSIONS[1], player=None, turns=5):
    game = set_up(starter_kits()[mission], 3, 4, player or SensibleBot())
    for _ in range(turns):
        game.play_turn()
    return game


def changeable(value):
    """Every object in a state that play could change, by identity."""
    if isinstance(value, Card) or (isinstance(value, Figure) and not value.in_play):
        return set()
    if isinstance(value, Figure):
        inside = vars(value).values()
    elif is_dataclass(value) and not value.__dataclass_params__.frozen:
        inside = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, dict):
        inside = value.values()
    elif isinstance(value, list | set | Luck):
        inside = () if isinstance(value, Luck) else value
    else:
        return set()
    return {id(value)}.union(*map(changeable, inside))


@pytest.mark.parametrize("duplicate", [lambda game: game.copy(), pickled])
@pytest.mark.parametrize("bot", [SensibleBot, RandomBot])
@pytest.mark.parametrize("mission", STARTER_MISSIONS)
def test_a_duplicate_plays_the_same_game_and_leaves_the_original_alone(mission, bot, duplicate):
    game, untouched = under_way(mission, bot()), under_way(mission, bot())
    twin = duplicate(game)

    assert twin.play() == untouched.play()
    assert (game.turn, game.result) == (5, None)
    game.play()
    assert twin.log == game.log == untouched.log


def test_a_copy_shares_its_kit_and_nothing_that_changes():
    game = under_way()
    twin = game.copy()

    assert twin.kit is game.kit
    for figure in (*game.cogs, *game.enemies):
        assert repr(vars(twin.state.figures[figure.id])) == repr(vars(figure))
    assert len(changeable(game.state)) == len(changeable(twin.state)) > 30
    assert changeable(game.state).isdisjoint(changeable(twin.state))


def test_a_copy_can_be_given_another_player():
    game = under_way()
    twin = game.copy(Player())

    assert twin.play() == "lost"
    assert twin.log[: len(game.log)] == game.log


def test_what_a_player_remembers_is_the_copys_own():
    game = under_way(player=Player(), turns=1)
    game.player.memory = [game, game.active, game.active.weapons[0], game.active.hand[0]]
    twin = game.copy()

    assert twin.player.memory == [twin, twin.active, twin.active.weapons[0], twin.active.hand[0]]


class Forker(Decider):
    """Plays at random, and duplicates the game at the first decision of each sort."""

    def __init__(self, seed, duplicate=None):
        self.bot, self.duplicate, self.twins = RandomBot(seed), duplicate, {}

    def decide(self, decision):
        if self.duplicate and type(decision) not in self.twins:
            follower = Forker(0)
            follower.bot = pickled(self.bot)
            self.twins[type(decision)] = self.duplicate(decision.game.copy(follower))
        return decision.put_to(self.bot)


@pytest.mark.parametrize("duplicate", [lambda game: game, pickled])
def test_a_copy_made_at_a_decision_goes_on_from_it(duplicate):
    forker = Forker(3, duplicate)
    game = set_up(starter_kits()["the-surveyor"], 3, 3, forker)
    game.play()

    assert len(forker.twins) >= 10
    for twin in forker.twins.values():
        assert twin.result is None
        twin.play()
        assert twin.log == game.log


def test_a_copy_made_in_an_attack_shows_that_attack_with_its_own_figures():
    twins = []

    class Watcher(SensibleBot):
        def uses_omen(self, game, attack, ability):
            twins.append(game.copy(Player()))
            return True

    under_way(player=Watcher()).play()
    twin = twins[0]

    assert twin.state.attack.attacker in twin.cogs
    assert twin.state.attack.weapon in twin.state.attack.attacker.weapons


def test_the_kit_is_frozen_and_no_game_changes_it():
    kit = pickled(starter_kits()["the-main-shaft"])
    before = [dict(mapping) for mapping in (kit.figures, kit.named)]
    set_up(kit, 4, 0, SensibleBot()).play()

    assert [kit.figures, kit.named] == before
    with pytest.raises(FrozenInstanceError):
        kit.orders = ()


def test_a_pickled_game_holds_nothing_of_the_compiler():
    data = pickle.dumps(under_way())

    assert b"deckwright.gears.engine.kit" in data
    assert b"deckwright.source" not in data and b"deckwright.pipeline" not in data


def test_a_state_pickles_by_itself():
    state = under_way().state
    twin = pickled(state)

    assert twin.active is twin.figures[state.active.id]
    assert (twin.log, twin.luck.random()) == (state.log, state.luck.random())


def test_a_refusal_pickles():
    refusal = pickled(Refused("rule-ammo", "it is empty"))

    assert (refusal.rule, refusal.reason) == ("rule-ammo", "it is empty")


def test_an_event_is_a_pair_that_also_says_what_happened():
    game = pickled(under_way())
    event = next(event for event in game.log if event.turn == 1)
    first = game.cogs[0]

    assert event == Event(1, f"{first}'s turn; cards in hand: {first.card.document.hand_limit}")
    assert event.what == happenings.TurnBegan(first.id, first.card.document.hand_limit)
