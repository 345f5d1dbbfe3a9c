kind: common/card-type
id: hazard
deck: Hazards
design: boarding
accent: enhancement
fields:
  properties:
    sort: {enum: [enhancement]}
    danger: {type: integer}
    effect: {type: string}
    aftermath: {type: string}
    source: {type: string}
    draft: {type: boolean}
layout:
  accent: sort
  stats: [danger]
  body: [{field: effect, role: note}]
  footer: [source]
  back: [aftermath]
  hidden: [draft]
---
kind: common/theme
id: own-look
back: art/back.png
backs: {hazard: art/plate.jpg}
fonts: {text: art/one-block.ttf, title: art/one-block.ttf, extra: art/one-block.ttf}
---
kind: boarding/manoeuvre
id: our-overwatch
replaces: boarding-core:set-overwatch
text: |-
  See [[secure-site]], or [[secure-site|securing it]].

  *Hold* \*still\*.
