"""The games that Deckwright knows. A new game is one folder and one line here."""

from deckwright.core.game import Game, Games

GAMES = Games(
    Game("common", core_pack="common-core"),
    Game(
        "boarding",
        core_pack="boarding-core",
        ruleset="boarding-core:ruleset",
        sample_pack="boarding-missions",
    ),
    Game("gears", core_pack="gears-core"),
)
