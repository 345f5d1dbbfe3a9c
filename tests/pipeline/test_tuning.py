"""Every knob that a game offers makes a sound mission, and changes what it says."""

import pytest

from deckwright.core.playtests.trial import Request
from deckwright.core.resources import bundled
from deckwright.games import GAMES
from deckwright.pipeline.trials import prepare, project_for
from deckwright.pipeline.tuning import Versions

GEARS = """\
kind: gears/mission
id: it
enemies: {a: gnawer, b: stalker}
escort_health: 4
set_up: {place_escort: entrance}
levels: [[yard]]
rules: [{when: end-of-round, do: {spawn: a, at: nearest-hole}}]
stages:
  - objective: [{sealed: 1}, {killed: any}]
    then:
      spawn: stalker  # one step, and no list
      at: exit
  - objective: {survived: [2, 4, 6, 8]}
---
{kind: gears/location, id: yard, tile: courtyard, spawns: [none, A, AB, BB]}
"""
SALVAGE = next((bundled("content") / "boarding-missions/missions").glob("*salvage*"))
BOARDING = (
    SALVAGE.read_text("utf-8")
    .replace("id: salvage-rights\n", "id: it\n")
    .replace("symmetric: true", "starting_vp: {defender: 3}")
)


@pytest.mark.parametrize(
    ("text", "uses"),
    [(GEARS, "gears-starter"), (BOARDING, "boarding-core")],
    ids=["gears", "boarding"],
)
def test_each_knob_turns(tmp_path, text, uses):
    manifest = f"{{format: 1, id: mine, languages: [en, fr], uses: [{uses}]}}"
    (tmp_path / "deckwright.yaml").write_text(manifest)
    (tmp_path / "it.yaml").write_text(text, "utf-8")
    request = Request(mission="it", bots=["random"] * 2, command="", file_name=str)

    def opened():
        prepared = prepare(project_for(tmp_path, []), "it")
        assert prepared
        tuning = GAMES.kind(prepared.mission.kind).tune(prepared.mission, prepared.context, request)
        return tuning, Versions(prepared, tuning, request)

    tuning, versions = opened()
    assert {knob.sort for knob in tuning.knobs} == set(tuning.sorts)
    knobs = [knob for knob in tuning.knobs if knob.series in (None, "2 players")]
    turned = {
        knob: knob.values[(knob.values.index(knob.current) + 1) % len(knob.values)]
        for knob in knobs
    }
    versions.write(turned)

    now = {(knob.name, knob.series): knob.current for knob in opened()[0].knobs}
    for knob in tuning.knobs:
        if "(a new" not in knob.name:
            assert now[knob.name, knob.series] == turned.get(knob, knob.current)
    if text is GEARS:
        assert now["enemy A spawned after stage 1", "2 players"] == 1
    else:
        assert now["CP from special rule 3", None] == now["CP from special rule 4", None] == 1
