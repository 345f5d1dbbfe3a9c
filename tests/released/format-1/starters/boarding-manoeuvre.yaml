# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# A unit makes a manoeuvre in its Shooting phase, in place of shooting and charging.
# Add `mission: ID` to limit it to one mission, and to use that mission's places and states.
kind: boarding/manoeuvre
id: boarding-manoeuvre
name: boarding manoeuvre
by: {unit: friendly, keyword: infantry} # who can make it; below, that unit is `unit`
choose:
  door: {hatchway: any, is: closed, within: {inches: 6, of: unit}}
if: {d6: 3+}
do: {open: door}
