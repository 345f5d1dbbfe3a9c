kind: common/phrasebook
id: shortage-en
language: en
phrases:
  boarding.shortage.line: "{line} **({short} more than the box holds)**"
  boarding.shortage.pillars: >-
    **{short, plural, one {# loose pillar half is} other {# loose pillar halves are}} missing:**
    improvise the pillars at {places}.
