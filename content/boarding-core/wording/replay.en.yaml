# A bot's battle as it is told, and the page that steps through it.
kind: common/phrasebook
id: replay-en
language: en
phrases:
  boarding.replay.title: "{mission}, seed {seed}"
  boarding.replay.notice: This battle was played by bots, not by people.
  boarding.replay.left-out: "**Left out, as text only:** {rules}."
  boarding.replay.key: >-
    A model bears its unit’s letter, within a white ring if it is the Defender’s. A yellow dot is a
    wound, and a dotted outline is Battle-shock. A marker’s ring shows who holds it: solid red for
    the Attacker, dashed blue for the Defender.
  boarding.replay.army: "{roster}, {points} points{bot, select, random {, random bot} other {}}"
  boarding.replay.score: "{vp} VP · {cp} CP"
  boarding.replay.models: "{left} of {all}"
  boarding.replay.wounds: "{left} of {all, plural, one {# wound} other {# wounds}}"
  boarding.replay.absent: "{destroyed, select, true {destroyed} other {in reserve}}"
  boarding.replay.shocked: Battle-shocked
  boarding.replay.control.last-turn: Previous turn
  boarding.replay.control.back: Previous step
  boarding.replay.control.play: Play
  boarding.replay.control.pause: Pause
  boarding.replay.control.next: Next step
  boarding.replay.control.next-turn: Next turn
  boarding.replay.control.zoom: Follow the action
  boarding.replay.control.step: Step
  boarding.replay.control.keys: >-
    **Keys:** ← and → for a step, Page Up and Page Down for a turn, Home, End, Space to play, and Z
    to follow the action. On a touch screen, swipe the map.

  boarding.replay.before: Before the battle
  boarding.replay.after: End of the battle
  boarding.replay.stage: >-
    {stage, select, deployment {Deployment} end-of-turn {End of the turn} other {Start of the battle}}
  boarding.replay.turn: "Round {round}: {side, select, attacker {Attacker} other {Defender}}"
  boarding.replay.result: >-
    **{side, select, attacker {The Attacker wins} defender {The Defender wins} other {It is a draw}}**,
    {high} VP to {low}.
  boarding.replay.stalled: "**The battle stalled:** {reason}."

  boarding.replay.unit: unit **{letter}** ({name})
  boarding.replay.distance: "{clause} {inches}″"
  boarding.replay.attacked: >-
    {weapon}{times, plural, one {} other { ×#}}: {attacks, plural, one {# attack} other {# attacks}},
    {hits, plural, =0 {no hit} one {# hit} other {# hits}}{hits, plural, =0 {}
    other {, {wounds, plural, =0 {no wound} one {# wound} other {# wounds}}}}{wounds, plural, =0 {}
    other {, {unsaved, plural, =0 {all saved} other {# not saved}}}}
  boarding.replay.wounded: "{it} loses {wounds, plural, one {# wound} other {# wounds}}"
  boarding.replay.mortal: "{it} suffers {wounds, plural, one {# mortal wound} other {# mortal wounds}}"
  boarding.replay.slain: >-
    {it} loses {models, plural, one {# model} other {# models}}{cause, select,
    hazardous { to a Hazardous weapon} deadly-demise { to a Deadly Demise}
    desperate-escape { in a Desperate Escape} coherency { for want of coherency}
    reserves { that never arrived} other {}}
  boarding.replay.destroyed: "{it} is destroyed"
  boarding.replay.picked: "{it} is picked"
  boarding.replay.choice: the choice is “{option}”
  boarding.replay.no-foe: "{it} has nobody left to fight"
  boarding.replay.failed: "{it} fails"
  boarding.replay.rolled: "{it} {again, select, true {re-rolls} other {makes}} {roll}: {total}"
  boarding.replay.roll-for-rule: a rule’s roll gives {total}
  boarding.replay.tested: >-
    {it} rolls {total} for Battle-shock, and {shocked, select, true {is Battle-shocked} other {holds}}
  boarding.replay.stratagem: "{who} uses *{card}*"
  boarding.replay.completed: "{it} completes *{card}*"
  boarding.replay.rule: >-
    *{rule}* takes effect{side, select, attacker { for the Attacker} defender { for the Defender}
    other {}}
  boarding.replay.door: "{it} {open, select, true {opens} other {closes}}"
  boarding.replay.secured: "{who} secures {it}"
  boarding.replay.removed: "{it} is removed"
  boarding.replay.scored: >-
    {who} {drain, select, true {takes **{vp} VP** from the opponent} other {scores **{vp} VP**}}: {line}
  boarding.replay.cp-withheld: "{who} misses {cp} CP, over the limit for a round"
  boarding.replay.state: "{it} is {holds, select, true {now} other {no longer}} {state}"
  boarding.replay.other: "{what}{about, select, none {} other {: {about}}}"
