"""What the bot remembers of the dice is what the engine would say afresh."""

from deckwright.gears.bots import targets
from deckwright.gears.bots.games import play
from tests.gears.engine.games import starter_kits


def test_remembered_dice_are_the_engines(monkeypatch):
    remembering, compared = targets.Targets._blows, []

    def checked(self, aim, victim, distance, cover):
        remembered, fresh = (
            remembering(self, aim, victim, distance, cover),
            self._asked(aim, victim),
        )
        assert (remembered.modes, remembered[0], remembered[2]) == (fresh.modes, fresh[0], fresh[2])
        compared.append(remembered)
        return remembered

    monkeypatch.setattr(targets.Targets, "_blows", checked)
    for kit in starter_kits().values():
        for seed in range(2):
            play(kit, 4, seed)
    assert len(compared) > 2 * len(set(map(id, compared))) > 0
