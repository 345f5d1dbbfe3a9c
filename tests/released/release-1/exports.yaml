# The `__all__` of each public module.
deckwright: [Content, ContentError, Diagnostic, Report, build, check, load]
deckwright.boarding.engine: [Action, Battle, Charge, Consolidate, Cross, DeclareCharge, Deploy,
  EndPhase, Fight, FireOverwatch, MakeManoeuvre, Move, Odds, Operate, PlayOn, Refused, Reroll,
  RollFor, Shoot, TestBattleShock, Undecided, UseStratagem, attack_odds, contest_odds]
deckwright.gears.bots: [RandomBot, SensibleBot]
deckwright.gears.engine: [Attack, Event, Follow, Game, Guard, Play, Player, Refused, Shot,
  Special, Spot]
