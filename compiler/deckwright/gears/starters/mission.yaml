# A mission for the retail box. `deckwright playtest` plays it as it is, with stand-ins of ours for
# the cards and tiles, and `deckwright tune` brings it to a win rate.
kind: gears/mission
id: $id
name: $name
story: Say here why the squad is going in.
enemies: {a: wretch, b: drone, c: boomer}
general_ai: [1, 2, 3, 4] # the deck is these and all cards of the enemies
levels:
  - locations: [1a, 4a] # shuffled
  - locations: [10a, 14a]
    fixed: {2: 14a} # this one is always second
    locked: true
stages:
  - objective: {killed: any, count: [2, 2, 3, 4]} # for 1, 2, 3 and 4 players
    story: This is read out when the objective is met.
    then: {unlock: 2}
  - rules:
      - apply: {extra_ai_cards: 1}
    objective: {used: special, location: 14a}
