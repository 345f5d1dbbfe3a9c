"""Every sample term runs in a real game, whatever is or is not on the map."""

from contextlib import suppress

from deckwright.gears.bots import RandomBot
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.mission import Mission
from deckwright.gears.engine import ai, decks, horde
from deckwright.gears.engine.kit import Card
from deckwright.gears.engine.packer import Packer
from deckwright.gears.engine.triggers import GameOver
from tests.gears.engine.games import set_up
from tests.gears.engine.test_whole_games import check_cards, check_figures


def test_every_term_runs_and_leaves_the_pieces_whole(sampler):
    samples = tuple(sampler.documents(AiCard))

    def pack(mission, context):
        packer = Packer(context)
        packer.add_mission(mission)
        packer.add_named(samples)
        return packer.packed(mission.at("id"))

    kit = sampler.apply(pack, *sampler.documents(Mission))
    acted = set()
    for seed, sample in enumerate(samples):
        # `choose` comes before `for_each`, whose names the sample selectors use.
        named = {"choose": {}, "for_each": sample.for_each | sample.choose}
        card = Card(sample.id, sample.model_copy(update=named))
        game = set_up(kit, players=4, seed=seed, player=RandomBot(seed))
        horde.wound(game, game.enemies[-1], 1)
        decks.discard(game.state, game.active, game.active.hand[0])
        with suppress(GameOver):
            ai.resolve(game, card)
        check_cards(game)
        check_figures(game)
        if card.key in game.state.mattered:
            acted.add(card.document.do[0].verb())

    assert acted >= {"move", "attack", "spawn", "place_tile", "draw", "heal", "unlock", "lose"}
