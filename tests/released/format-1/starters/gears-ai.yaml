# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# An AI card. Without `for_each` the test is made once; without `if` the card is an event.
kind: gears/ai
id: gears-ai
name: gears ai
number: 200 # a mission lists its general cards by number
for_each: {hunter: {enemy: any}} # an enemy's id here makes this one of that enemy's cards
if: {cog: {within: {range: 2, of: hunter}, seen_by: hunter}}
do: {attack: nearest-cog-in-sight, extra_dice: 1}
otherwise: {move: 2, towards: nearest-cog}
if_none: draw_again
