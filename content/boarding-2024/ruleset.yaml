kind: boarding/ruleset
id: ruleset-2024
replaces: boarding-core:ruleset
name:
  en: 2024 rules (unconfirmed)
  fr: Règles de 2024 (non confirmées)
mustering: {detachment: true, enhancements: 2, bearers: characters, enhanced_weapon_lacks: Torrent}
deep_strike: {rounds: 2-3, units_a_round: 1, half_at_most: true}
most_move: 9
hatchways: {a_turn: 1, resisted_by: opposite-unit, may_split_units: false}
blast_counts: seen
manoeuvres:
  when: start-of-your-shooting-phase
  after_set_up: false
  secured_until: start-or-end-of-turn
pile_in_needs_sight: true
models_returned_a_round: 1
