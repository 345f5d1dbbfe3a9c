# Each schema's fields, and the fixed words that fields of each name take.
boarding after: [closes-hatchway, declares-charge, moves, opens-hatchway, set-up]
boarding attack: [any, melee, ranged]
boarding attacks: [any, melee, ranged]
boarding by: [half-turn, mirror]
boarding cannot: [advance, charge, deep-strike, fall-back, manoeuvre, move, operate, shoot]
boarding completes: [end-of-battle, end-of-opponents-next-turn, end-of-phase, end-of-round,
  end-of-turn, end-of-your-next-command-phase, end-of-your-next-turn, your-next-command-phase]
boarding control: [attacker, defender, nobody]
boarding cp: [attacker, defender]
boarding do: [reroll]
boarding fields: [abilities, across, action, advance, after, against, ap, apart, apply, art,
  as_led, at, attach, attack, attacker, attacks, base, battle, battle_shock, battle_shocked,
  boards, breach, by, by_round, calculator, cannot, carries, charge, choose, clear, close, closed,
  code, completed, completes, consolidate, contest, control, copies, core, cost, costs, count,
  cover, cp, cross, d6, damage, datasheet, declare_charge, deep_strike, defender, deploy, dice,
  distance, do, down, drain, early, either, elision, engaged, enhanced_weapon, enhancement,
  entry_zones, even, even_if_used, expect, faction, fall_back, fight, fight_next, first,
  first_turn, flavour, for_each, for_every, from, gender, give, go_to, grant, has, hatchway,
  hatchway_range, hatchways, held_by, hit, hit_modifier, hold_steady, holding, id, if, in,
  in_range_of, inaccessible, inches, includes, instead_of, invulnerable, is, is_not, joinable_by,
  keyword, keywords, kind, lacks, layout, leader_abilities, leader_ability_of, leadership, leads,
  length, limit_range, limits, link, list, manoeuvre, margin, marker, marker_pairs, marker_range,
  markers, markers_held, melee, mission, model, models, modify, mortal_wounds, most, most_vp,
  move, must_start, name, not, noted_weapon, odds, of, once, once_a, one_way, only, only_by,
  only_ones, open, opening, operate, operate_early, operated_by, operator, opponent, options,
  otherwise, outcomes, overflow, overwatch, painted, painted_vp, paired_with, pass_test, phase,
  pick, pieces, pillar, pillars, plan, player, plural, points, points_lost, questions, random,
  range, refused, region, regions, remove, replaces, reroll, reroll_hits, reroll_wounds, resisted,
  roles, roll, rosters, round, rounds, routes, rows, rules, save, scoring, second_player_last,
  securable, secure, seed, set, shock_test, shoot, shots, side, sight, silence, size, sizes,
  skill, slain, starting_vp, state, states, stay, steps, stock, story, stratagem, strength,
  summary, sustained_hits, swap, symmetric, symmetry, take, target, target_in, terrain, test,
  text, to, toughness, turn, type, underdog, unit, units, unsaved, until, use, via, visible_to,
  vp, wall, wall_end_across, wall_end_along, wall_ends, walls, wargear, warlord, warlord_slain,
  weapon, weapons, when, while, window, winner, within, wound, wound_modifier, wounded, wounds,
  zone, zones]
boarding first: [attacker, defender]
boarding first_turn: [attacker, defender, roll-off]
boarding gender: [f, feminine, m, masculine, n, neuter]
boarding go_to: [charge, command, end, fight, movement, next, shooting, start-of-battle]
boarding modify: [advance, ap, attacks, charge, damage, hit, move, objective-control, save,
  strength, toughness, wound]
boarding once_a: [battle, phase, round, turn]
boarding only: [deployment, reserves]
boarding operate_early: [also, instead]
boarding operated_by: [attacker, defender, nobody]
boarding otherwise: [reroll]
boarding overflow: [back, card, fail]
boarding painted: [attacker, defender]
boarding phase: [charge, command, deployment, fight, movement, over, shooting, start-of-battle]
boarding pick: [reroll]
boarding reroll: [advance, charge, hit, wound]
boarding reroll_hits: [failures, none, ones]
boarding reroll_wounds: [failures, none, ones]
boarding roll: [advance, attacks, charge, damage, desperate-escape, hazardous, hit, save, wound]
boarding rosters: [attacker, defender]
boarding side: [attacker, defender, underdog]
boarding starting_vp: [attacker, defender]
boarding stay: [closed, open]
boarding symmetry: [half-turn, mirror]
boarding to: [attacker, defender]
boarding turn: [attacker, defender]
boarding type: [battle-tactic, epic-deed, strategic-ploy, wargear]
boarding underdog: [attacker, defender]
boarding unit: [any, attacker, defender, enemy, friendly]
boarding until: [end-of-battle, end-of-opponents-next-turn, end-of-phase, end-of-round,
  end-of-turn, end-of-your-next-command-phase, end-of-your-next-turn, your-next-command-phase]
boarding vp: [attacker, defender]
boarding winner: [attacker, defender, nobody]
common columns: ['1', '2', '3']
common fields: [accent, accents, art, back, backs, body, colour, colours, columns, contractions,
  copies, cost, dark, deck, design, elision, elisions, emblem, example, extra, field, fields,
  file, flavour, fonts, footer, forms, frame, game, gender, group, heading, hidden, highlight, id,
  items, kind, labels, language, layout, name, note, nouns, order, overflow, pages, paper,
  phrases, plural, replaces, role, ruling, see, show, silence, size, stats, steps, summaries,
  summary, symbol, table, tables_of, text, title, type, type_line, vowels]
common frame: [armour, bulkhead, plain]
common gender: [f, feminine, m, masculine, n, neuter]
common overflow: [back, card, fail]
common role: [note, otherwise, plain, step, test, then]
gears apply: [fire-when-empty, fire_when_empty, ignore-cover, ignore_cover, invulnerable,
  strict-range, strict_range]
gears at: [each-hole, entrance, equipment, exit, nearest-hole, target-area]
gears attack: ['1', '2', '3', active-cog, any, blank, every-cog-in-area, most-wounded-cog,
  nearest-cog, nearest-cog-in-sight, nearest-cog-not-in-cover, omen]
gears away_from: [active-cog, most-wounded-cog, nearest-cog, nearest-cog-in-sight,
  nearest-cog-not-in-cover]
gears cog: [any, bleeding-out, in-cover, not-in-cover, unwounded, wounded]
gears defence: ['1', '2', '3', blank]
gears do: [attack, draw-again, draw-weapon, draw_again, draw_weapon, lose, rebuild-ai-deck,
  rebuild_ai_deck]
gears either: [all-sealed, all_sealed, overkill]
gears equipment: [ammo, grenade, special, weapon]
gears escorted: [each-hole, entrance, equipment, exit, nearest-hole, target-area]
gears every_cog: [any, bleeding-out, in-cover, not-in-cover, unwounded, wounded]
gears fields: [a, abilities, across, activate, add_wounds, ai, ai_deck, all_sealed, ammo, apply,
  area, areas, art, at, at_least, attack, attack_dice, attacks, away_from, b, bleeding_out, by, c,
  card, choose, claim, cleared, cog, cogs, collected, copies, count, cover, credit, deal_wounds,
  defence, defence_dice, dice, discard_ammo, do, dodge, down, draw, draw_again, draw_weapon,
  dropped, dropped_weapon, drops, either, elision, end_turn, enemies, enemy, equipment, escort,
  escorted, every_cog, explore, explored, extra_ai_cards, extra_dice, extra_healing, extra_move,
  extra_range, figure, figures, fire_when_empty, fixed, flavour, follow, for, for_each, forbid,
  gain_ammo, gain_grenades, gain_tokens, gain_weapon, gathered, gender, general_ai, go_to, grant,
  grenade, guard, hand, hand_limit, heal, health, health_at_most, hole, holes, id, if, if_none,
  ignore_cover, in, invulnerable, is, killed, kind, levels, location, locations, locked, lose,
  lured, markers, mean_wounds, min_players, mission, move, movement, moves, name, next, normal,
  not, number, objective, objective_text, of, omen, order, orders, other_than, otherwise,
  outlasted, overflow, overkill, pick_up, pierce, place_escort, place_hole, place_tile,
  place_tokens, plan, players, plural, points, questions, range, reached, reaction,
  rebuild_ai_deck, refused, remove, replaces, result, retail, revive, revive_from_weapon, roll,
  rolls, rules, seal_hole, sealed, seed, seen_by, shields, side, sight, silence, size, skip,
  spawn, spawns, special, spot, stage, stages, state, steps, story, strict_range, survived,
  swap_enemy, takes_cover, target, text, then, then_text, this_turn, tile, tiles, to, to_cover,
  token, towards, type, unlock, until, until_range, use, used, variant_of, weapon, weapons, when,
  where, while, who, with, within, wound, wounded, wounds]
gears for: [actions, attack, move]
gears forbid: [guard, spawns]
gears gathered: [each-hole, entrance, equipment, exit, nearest-hole, target-area]
gears gender: [f, feminine, m, masculine, n, neuter]
gears grant: [fire-when-empty, fire_when_empty, ignore-cover, ignore_cover, invulnerable,
  strict-range, strict_range]
gears hand: [dodge, follow, guard]
gears hole: [each-hole, entrance, equipment, exit, nearest-hole, target-area]
gears if: [all-sealed, all_sealed, overkill]
gears if_none: [attack, draw-again, draw-weapon, draw_again, draw_weapon, lose, rebuild-ai-deck,
  rebuild_ai_deck]
gears in: [each-hole, entrance, equipment, exit, nearest-hole, target-area]
gears is: [any, bleeding-out, in-cover, not-in-cover, unwounded, wounded]
gears not: [all-sealed, all_sealed, overkill]
gears objective: [all-sealed, all_sealed, overkill]
gears omen: [attack, draw-again, draw-weapon, draw_again, draw_weapon, lose, rebuild-ai-deck,
  rebuild_ai_deck]
gears otherwise: [attack, draw-again, draw-weapon, draw_again, draw_weapon, lose, rebuild-ai-deck,
  rebuild_ai_deck]
gears overflow: [back, card, fail]
gears place_escort: [each-hole, entrance, equipment, exit, nearest-hole, target-area]
gears place_hole: [each-hole, entrance, equipment, exit, nearest-hole, target-area]
gears reached: [each-hole, entrance, equipment, exit, nearest-hole, target-area]
gears reaction: [dodge, follow, guard]
gears roll: [blank, omen, wounds]
gears rolls: ['0', '1', '2', '3', blank, omen]
gears seal_hole: [each-hole, entrance, equipment, exit, nearest-hole, target-area]
gears shields: ['0', '1', '2', '3', blank]
gears side: [a, b]
gears spot: [each-hole, entrance, equipment, exit, nearest-hole, target-area]
gears state: [any, bleeding-out, in-cover, not-in-cover, unwounded, wounded]
gears swap_enemy: [a, b, c]
gears then: [attack, draw-again, draw-weapon, draw_again, draw_weapon, lose, rebuild-ai-deck,
  rebuild_ai_deck]
gears this_turn: [cog-attacked, cog-moved]
gears to: [each-hole, entrance, equipment, exit, nearest-hole, target-area]
gears towards: [active-cog, entrance, exit, most-wounded-cog, nearest-cog, nearest-cog-in-sight,
  nearest-cog-not-in-cover, nearest-dropped-weapon, nearest-hole, nearest-wounded-ally]
gears until: [end-of-game, end-of-stage, end-of-turn, next-turn]
gears use: [attack, draw-again, draw-weapon, draw_again, draw_weapon, lose, rebuild-ai-deck,
  rebuild_ai_deck]
gears used: [ammo, grenade, special, weapon]
gears when: [attack, move, moving]
gears while: [all-sealed, all_sealed, overkill]
pack fields: [authors, description, elision, exclude, format, gender, id, languages, licence,
  name, plural, text, uses]
pack gender: [f, feminine, m, masculine, n, neuter]
