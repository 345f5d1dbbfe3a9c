"""A program written for release 1's Gears engine and bots."""

from collections import defaultdict

import pytest

from deckwright.gears.bots import RandomBot, SensibleBot
from deckwright.gears.engine import (
    Attack,
    Event,
    Follow,
    Game,
    Guard,
    Play,
    Player,
    Refused,
    Shot,
    Special,
    Spot,
)
from tests.released.records import recorded

MISSIONS = ("rising-water", "the-surveyor", "the-main-shaft")
RESULTS = ("won", "lost", "stalled")
_PLAYER = "deckwright.gears.engine:Player."
METHODS = {
    name.removeprefix(_PLAYER): len(facts) - 3  # the parameters after `self` and `game`
    for name, facts in recorded("python").items()
    if name.startswith(_PLAYER)
}


def test_a_game_shows_what_its_docstring_promised(gears):
    game = gears.game("rising-water", players=3, seed=7)
    assert isinstance(game, Game)
    assert (game.turn, game.result, len(game.cogs)) == (0, None, 3)
    first, second, _ = game.cogs
    assert game.active == first
    assert game.sees(first, second) is True
    assert {type(game.sees(first, enemy)) for enemy in game.enemies} == {bool}
    assert isinstance(game.board.door, int)

    assert game.play_turn() is None
    assert (game.turn, game.active) == (1, second)
    assert game.play() == game.result
    assert game.result in RESULTS
    turn, text = last = game.log[-1]
    assert (last, last.turn, last.text) == (Event(turn, text), game.turn, text)
    assert (game.log[0].turn, type(text)) == (0, str)
    with pytest.raises(Refused):
        game.play_turn()


@pytest.mark.parametrize("player", [Player, SensibleBot, RandomBot, lambda: None])
def test_the_same_seed_and_player_give_the_same_game(gears, player):
    first, second = (gears.game("rising-water", seed=3, player=player()) for _ in range(2))
    assert first.play() == second.play()
    assert list(first.log) == list(second.log)


def test_a_subclass_is_asked_for_every_sort_of_decision(gears):
    asked, answers = defaultdict(set), set()

    def override(base, name):
        def method(self, game, *arguments):
            assert isinstance(game, Game)
            assert len(arguments) == METHODS[name]
            asked[name].update(map(type, arguments))
            answer = getattr(base, name)(self, game, *arguments)
            answers.add(type(answer))
            return answer

        return method

    for base in (SensibleBot, RandomBot):
        spy = type("Spy", (base,), {name: override(base, name) for name in METHODS})
        for seed, mission in enumerate(MISSIONS * 2):
            gears.game(mission, players=4, seed=seed, player=spy()).play()
    assert set(METHODS) - set(asked) <= {"refused"}
    assert any(issubclass(sort, Attack) for sort in asked["dodge"])
    assert {Play, Shot, Special, Guard, Follow, Spot} <= answers


def test_a_player_makes_its_decisions_from_a_cogs_hand_and_weapons(gears):
    """No docstring lists `hand` and `weapons`, but a `Play` or a `Shot` is made of them."""
    shots = []

    class Gunner(Player):
        def order(self, game, cog):
            return Play(cog.hand[0], "attack")

        def attack(self, game, cog, extra_dice, limit):
            seen = [enemy for enemy in game.enemies if game.sees(cog, enemy)]
            if not seen or shots:
                return None
            shots.append(Shot(cog.weapons[0], seen[0]))
            return shots[-1]

    assert gears.game("rising-water", seed=7, player=Gunner()).play() in RESULTS
    assert len(shots) == 1


class Reckless(SensibleBot):
    def move(self, game, cog, most):
        return Spot(game.board.door)


def test_an_illegal_decision_is_refused_with_its_rule(gears):
    with pytest.raises(Refused) as caught:
        gears.game("rising-water", seed=7, player=Reckless()).play()
    assert caught.value.rule == "rule-range-and-movement"
    assert caught.value.reason in str(caught.value)
    with pytest.raises(Refused):
        gears.game("rising-water", players=0)


def test_a_player_that_returns_from_a_refusal_is_asked_again(gears):
    refusals = []

    class Sorry(Reckless):
        def move(self, game, cog, most):
            return (SensibleBot if refusals else Reckless).move(self, game, cog, most)

        def refused(self, game, refusal):
            refusals.append(refusal.rule)

    assert gears.game("rising-water", seed=7, player=Sorry()).play() in RESULTS
    assert refusals == ["rule-range-and-movement"]
