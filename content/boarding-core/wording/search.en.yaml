kind: common/phrasebook
id: boarding-search-en
language: en
phrases:
  site.search.synonyms.boarding: >-
    LoS, line of fire > line of sight; melee, combat, close combat, hand to hand, CC > fight, melee,
    engaged; squad > unit; army, list, force, army list > patrol, roster; strat > stratagem; relic,
    upgrade, trait > enhancement; reinforcement > reserve; teleport, drop, DS > deep strike;
    reaction fire, OW > overwatch; jump pack, jet pack, wings, jump > fly; mortar, artillery,
    barrage > indirect fire; attach, join, lead > join, leader; primary, point > score, VP; turn >
    round; cap, capture, control, contest, own > hold, control; apart, spread, cohesion, together >
    coherency; deploy, set up, place; resist, keep shut, hold shut, keep closed, force, fight over >
    resist, contested; casualty, remove, allocate > allocate, takes the hit; general, commander >
    warlord; fewer, less, cheaper, handicap > cheaper, behind; terrain, scenery > wall, piece;
    table, map, board; infiltrate, pregame move > scouts; armor > armour; objective, marker; win,
    winner > scoring; phase order, order of phases, order of play, turn order, turn sequence >
    battle round
