kind: common/phrasebook
id: gears-search-en
language: en
phrases:
  site.search.synonyms.gears: >-
    LoS, line of fire > line of sight; reload, bullet, clip, magazine, ammunition > ammo; shoot,
    shot, fire, hit > attack; health, HP, hit points, life > health, wound; appear, arrive, respawn,
    reinforcement > spawn; interrupt, overwatch, react > guard, reaction; evade, avoid, duck >
    dodge; black dice > attack dice; red dice, armour, armor, save > defence dice; defense >
    defence; loot, grab > pick up; inventory > carrying weapons; together, tag along, along with >
    follow; recover, rest, regain, draw > heal, draw; chuck, toss, frag > grenade, throw; explore,
    next level > door, explore; excess, extra, leftover, spill, carry over > spare; goal >
    objective; enemy, locust; friendly fire > grenade, friend
