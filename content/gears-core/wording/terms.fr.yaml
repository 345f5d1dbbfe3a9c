# Le vocabulaire de Gears. `person` dit de qui l’on parle : you, it (l’ennemi qui agit), weapon ou
# other. `holder` est le type de la carte qui porte la règle.
kind: common/phrasebook
id: gears-terms-fr
language: fr
nouns:
  gears.cog: {text: CGU, plural: CGU}
  gears.enemy: ennemi
  gears.figure: {text: figurine, gender: f}
  gears.hole: {text: trou d’émergence, plural: trous d’émergence}
  gears.time: {text: fois, gender: f}
  gears.turn: tour
  gears.token: {text: pion Mission, plural: pions Mission}
  gears.escort: protégé
  gears.name.you: vous
  gears.name.self: cet ennemi
  gears.name.target: {text: la cible, gender: f}
  gears.name.ally: ce CGU
phrases:
  gears.it: "{who, gender, f {elle} other {il}}"
  gears.stressed: "{who, gender, f {elle} other {lui}}"
  gears.lettered: "{enemy} {letter}"
  gears.count: "{number} {noun}"
  gears.count-by-players: "{number} {noun} (selon le nombre de joueurs)"
  gears.if-none: si {actors.no} n’est en jeu, {do}
  gears.victory: vous remportez la mission
  gears.rule.next: "{first}, {second}"
  gears.rule.also: "{first}. Puis {second}"
  gears.rule.and-then: "{first}{holder, select, ai {. Puis} other { ; puis}} {second}"
  gears.rule.then-either-way: "{first}. Puis, dans les deux cas, {second}"
  gears.rule.after-that: "{first}. Une fois tous les cas résolus, {second}"
  gears.rule.after-the-move: "{first}. Une fois ce déplacement terminé, {second}"
  gears.one-of-several: ennemi de type {types.or}
  gears.named.new: "{noun.the} qui vient d’apparaître"
  gears.named.that: "{noun.the} {noun, gender, f {trouvée} other {trouvé}}"
  gears.rule.nested-choose: "choisissez {things} : {clause}"

  # Moments
  gears.when.start-of-turn: au début de {holder, select, cog {votre} weapon {votre} other {chaque}} tour
  gears.when.end-of-turn: à la fin de {holder, select, cog {votre} weapon {votre} other {chaque}} tour
  gears.when.end-of-round: après le tour du dernier joueur
  gears.when.omen: >-
    pour chaque crâne {holder, select, enemy {qu’il obtient} weapon {obtenu avec cette Arme}
    other {que vous obtenez}}
  gears.when.after-attack: >-
    après {holder, select, enemy {son attaque} weapon {une attaque avec cette Arme}
    other {chacune de vos attaques}}
  gears.when.after-kill: quand {holder, select, weapon {cette Arme} other {votre attaque}} tue un ennemi
  gears.when.after-revive: quand vous ranimez un CGU
  gears.when.spawned: "{holder, select, enemy {à son apparition} other {quand un ennemi apparaît}}"
  gears.when.killed: "{holder, select, enemy {à sa mort} other {quand un ennemi est tué}}"
  gears.when.use-equipment: quand vous utilisez un équipement spécial
  gears.when.explore: quand vous explorez une porte
  gears.when.ai-deck-empty: quand le paquet IA est épuisé
  gears.when.start-of-stage: au début de l’étape
  gears.when.order: quand vous jouez cet Ordre
  gears.when.ai-card: quand cette carte est piochée
  gears.when.end-of-stage: à la fin de l’étape
  gears.when.set-up: à la mise en place
  gears.until.end-of-turn: jusqu’à la fin de ce tour
  gears.until.next-turn: >-
    jusqu’au début {holder, select, ai {du prochain tour du joueur actif} enemy {du prochain tour du
    joueur actif} other {de votre prochain tour}}
  gears.until.end-of-stage: jusqu’à la fin de cette étape
  gears.until.end-of-next-stage: jusqu’à la fin de l’étape suivante
  gears.until.end-of-game: jusqu’à la fin de la mission

  # Lieux et distances
  gears.place.in: dans {place}
  gears.place.on: sur {place}
  gears.place.at: sur {place}
  gears.place.tile: la tuile {location}
  gears.place.area: la zone {area} de la tuile {location}
  gears.place.figure: "{person, select, you {votre zone} it {sa zone} other {la zone de {who}}}"
  gears.place.entrance: la zone d’entrée du plateau
  gears.place.exit: la zone de sortie du plateau
  gears.place.target-area: la zone ciblée
  gears.place.nearest-hole: le trou d’émergence le plus proche de {stressed}
  gears.place.each-hole: chaque trou d’émergence
  gears.place.entrance.of-tile: la zone d’entrée de la tuile {location}
  gears.place.exit.of-tile: la zone de sortie de la tuile {location}
  gears.place.equipment.of-tile: la zone d’équipement de la tuile {location}
  gears.place.each-hole.of-tile: chaque trou d’émergence de la tuile {location}
  gears.place.anywhere: le plateau
  gears.place.one-hole: un trou d’émergence de votre choix
  gears.place.empty-area: une zone sans figurine de votre choix
  gears.place.one-hole.of-tile: un trou d’émergence de votre choix de la tuile {location}
  gears.place.empty-area.of-tile: une zone sans figurine de votre choix de la tuile {location}
  gears.place.area.within: une zone {near}
  gears.place.nearest-hole.within: le plus proche des trous d’émergence situés {near}
  gears.place.each-hole.within: chaque trou d’émergence situé {near}
  gears.place.one-hole.within: un trou d’émergence de votre choix situé {near}
  gears.place.empty-area.within: une zone sans figurine de votre choix située {near}
  gears.within.range: >-
    {areas, plural, =0 {dans {person, select, you {votre zone} it {sa zone} other {la zone de {who}}}}
    other {à portée # de {stressed}}}
  gears.within.movement: >-
    {areas, plural, =0 {dans {person, select, you {votre zone} it {sa zone} other {la zone de {who}}}}
    one {à # déplacement ou moins de {stressed}} other {à # déplacements ou moins de {stressed}}}
  gears.at-least.range: à une portée d’au moins {areas} de {stressed}
  gears.at-least.movement: à au moins {areas, plural, one {# déplacement} other {# déplacements}} de {stressed}

  # Descriptions de figurines
  gears.state.wounded: "{noun, gender, f {blessée} other {blessé}}"
  gears.state.unwounded: indemne
  gears.state.bleeding-out: "{noun, gender, f {mourante} other {mourant}}"
  gears.state.in-cover: à couvert
  gears.state.not-in-cover: à découvert
  gears.with-state.wounded: "{noun} {noun, gender, f {blessée} other {blessé}}"
  gears.with-state.unwounded: "{noun} indemne"
  gears.with-state.bleeding-out: "{noun} {noun, gender, f {mourante} other {mourant}}"
  gears.health-at-most: à {health} de santé ou moins
  gears.cards-at-most: >-
    {health, plural, =0 {à court de cartes} one {à # carte ou moins} other {à # cartes ou moins}}
  gears.seen-by: dans {person, select, you {votre ligne de vue} it {sa ligne de vue} other {la ligne de vue de {who}}}
  gears.unseen-by: >-
    hors de {person, select, you {votre ligne de vue} it {sa ligne de vue} other {la ligne de vue de {who}}}
  gears.seen-by.any-cog: dans la ligne de vue d’un CGU debout
  gears.unseen-by.any-cog: hors de vue de tous les CGU debout
  gears.that: "{noun} qui {deeds}"
  gears.since.this-turn: ce tour-ci
  gears.since.this-card: depuis la pioche de cette carte
  gears.act.attacked: >-
    {done, select, true {{person, select, you {avez} other {a}}}
    other {{person, select, you {n’avez} other {n’a}} pas}} attaqué {since}
  gears.act.moved: >-
    {done, select, true {{person, select, you {avez} other {a}}}
    other {{person, select, you {n’avez} other {n’a}} pas}} bougé {since}
  gears.act.spawned: >-
    {done, select, true {{person, select, you {êtes} other {est}}}
    other {{person, select, you {n’êtes} other {n’est}} pas}} {noun, gender, f {apparue} other {apparu}} {since}
  gears.picking.nearest: "{clause} (s’il y en a plusieurs, prenez {noun, gender, f {la} other {le}} plus proche)"
  gears.picking.most-wounded: >-
    {clause} (s’il y en a plusieurs, prenez {noun, gender, f {celle} other {celui}} qui a le moins de santé)
  gears.other-than: "{person, select, other {{noun} autre que {who}} you {autre {noun}} it {autre {noun}}}"
  gears.described: "{noun} {qualities}"
  gears.in-play: en jeu
  gears.goal-of-move.nearest-cog: le CGU le plus proche
  gears.goal-of-move.nearest-cog-in-sight: le CGU en vue le plus proche
  gears.goal-of-move.nearest-cog-not-in-cover: le CGU à découvert le plus proche
  gears.goal-of-move.most-wounded-cog: le CGU le plus blessé
  gears.goal-of-move.active-cog: le CGU actif
  gears.goal-of-move.the-escort: "{escort.the}"
  gears.goal-of-move.nearest-wounded-ally: l’autre ennemi blessé le plus proche
  gears.goal-of-move.nearest-dropped-weapon: l’Arme droppée la plus proche
  gears.goal-of-move.nearest-hole: le trou d’émergence le plus proche
  gears.goal-of-move.entrance: l’entrée du plateau
  gears.goal-of-move.exit: la sortie du plateau
  gears.prey.nearest-cog: >-
    {range, select, 0 {un CGU de sa zone} none {le CGU le plus proche (s’il est en vue)}
    other {le CGU le plus proche (s’il est en vue et à portée {range})}}
  gears.prey.nearest-cog-in-sight: >-
    {range, select, 0 {un CGU de sa zone} none {le CGU en vue le plus proche}
    other {le plus proche des CGU en vue et à portée {range}}}
  gears.prey.nearest-cog-not-in-cover: >-
    {range, select, 0 {un CGU à découvert de sa zone} none {le CGU en vue et à découvert le plus proche}
    other {le plus proche des CGU en vue, à découvert et à portée {range}}}
  gears.prey.most-wounded-cog: >-
    le plus blessé des CGU {range, select, 0 {de sa zone} none {en vue}
    other {en vue et à portée {range}}}
  gears.prey.active-cog: >-
    le CGU actif (s’il est {range, select, 0 {dans sa zone} none {en vue}
    other {en vue et à portée {range}}})
  gears.prey.named: >-
    {prey} (s’il est {range, select, 0 {dans sa zone} none {en vue} other {en vue et à portée {range}}})
  gears.prey.the-escort: >-
    {escort.the} ({escort, gender, f {si elle} other {s’il}} est {range, select, 0 {dans sa zone}
    none {en vue} other {en vue et à portée {range}}})
  gears.prey.every-figure-in-area: toutes les autres figurines de sa zone (un seul jet, ennemis compris)
  gears.prey.every-cog-in-area: chaque CGU de sa zone

  # Tests
  gears.condition.some: "{negated, select, true {{noun.no} n’est} other {{noun.a} est}} {qualities}"
  gears.condition.every_cog: "{negated, select, true {au moins un CGU n’est pas} other {chaque CGU est}} {ways.or}"
  gears.condition.figure: >-
    {subject} {person, select, you {{negated, select, true {n’êtes pas} other {êtes}}}
    other {{negated, select, true {n’est pas} other {est}}}} {qualities}
  gears.condition.cards: >-
    {subject} {person, select, you {avez} other {a}} {negated, select, true {plus de} other {au plus}}
    {cards, plural, one {# carte} other {# cartes}} en main
  gears.condition.deed: "{subject} {deeds}"
  gears.condition.difficulty: la difficulté {negated, select, true {n’est pas} other {est}} {names.or}
  gears.condition.built: le niveau {built} {negated, select, true {n’a pas} other {a}} été construit
  gears.condition.this_turn: >-
    {this_turn, select,
    cog-moved {{negated, select, true {aucun CGU ne s’est} other {un CGU s’est}} déplacé}
    other {{negated, select, true {aucun CGU n’a} other {un CGU a}} attaqué}} ce tour-ci
  gears.condition.hole: "{negated, select, true {il n’y a pas de} other {il y a un}} trou d’émergence {there}"
  gears.condition.dropped_weapon: >-
    {negated, select, true {aucune Arme droppée n’est} other {une Arme droppée est}} {dropped_weapon}
  gears.condition.players: >-
    la partie {negated, select, true {ne compte pas} other {compte}}
    {counts.or} {most, plural, one {joueur} other {joueurs}}
  gears.condition.roll: >-
    vous {negated, select,
    true {n’obtenez pas de {roll, select, omen {crâne} blank {face vierge} other {blessure}}}
    other {obtenez {roll, select, omen {un crâne} blank {une face vierge} other {une blessure}}}}
    sur 1 dé d’attaque
  gears.condition.overkill: "{negated, select, true {il ne s’agit pas} other {il s’agit}} d’une attaque d’extermination"
  gears.condition.all_sealed: >-
    {negated, select, true {un trou d’émergence est encore ouvert}
    other {tous les trous d’émergence sont scellés}}
  gears.condition.sealed: vous {negated, select, true {n’avez pas} other {avez}} scellé {holes} durant cette étape
  gears.condition.cleared: "{negated, select, true {il reste {enemy.a}} other {il ne reste {enemy.no}}} sur le plateau"
  gears.condition.killed: vous {negated, select, true {n’avez pas} other {avez}} tué {enemies} durant cette étape
  gears.condition.lured: "{negated, select, true {{enemy.no} n’est} other {{enemy.a} est}} {there}"
  gears.condition.used: >-
    vous {negated, select, true {n’avez pas} other {avez}} utilisé {times, select, none {}
    other {{times} }}{equipment} durant cette étape
  gears.condition.explored: la porte du niveau {explored} {negated, select, true {n’a pas} other {a}} été explorée
  gears.condition.reached: "{negated, select, true {aucun CGU debout n’est} other {un CGU debout est}} {there}"
  gears.condition.gathered: l’escouade {negated, select, true {n’est pas} other {est}} au complet {there}
  gears.condition.outlasted: >-
    le paquet IA {negated, select, true {n’a pas} other {a}} été épuisé{outlasted, plural, one {}
    other { # fois}} durant cette étape
  gears.condition.survived: cette étape {negated, select, true {n’a pas encore} other {a}} duré {turns}
  gears.condition.collected: l’escouade {negated, select, true {ne détient pas} other {détient}} {tokens}
  gears.condition.escorted: "{escort.the} {negated, select, true {n’est pas} other {est}} {there}"
  gears.equipment-used: >-
    {location, select, none {un } other {l’}}équipement {sort, select, ammo {Munitions}
    grenade {Grenade} weapon {Arme} other {spécial}}{location, select, none {}
    other { de la tuile {location}}}

  # Objectifs
  gears.goal.all_sealed: scellez tous les trous d’émergence
  gears.goal.sealed: scellez {holes}
  gears.goal.cleared: éliminez {enemy, gender, f {toutes} other {tous}} les {enemy.plural} du plateau
  gears.goal.killed: tuez {enemies}
  gears.goal.lured: attirez {enemy.a} {there}
  gears.goal.used: utilisez {times, select, none {} other {{times} }}{equipment}
  gears.goal.explored: explorez la porte au bout du niveau {explored}
  gears.goal.reached: atteignez {place}
  gears.goal.gathered: rassemblez tous les CGU {there}
  gears.goal.outlasted: >-
    tenez bon jusqu’à {outlasted, plural, one {l’épuisement du paquet IA}
    other {avoir épuisé # fois le paquet IA}}
  gears.goal.survived: tenez bon pendant {turns}
  gears.goal.collected: récupérez {tokens}
  gears.goal.escorted: conduisez {escort.the} {there}
  gears.goal.built: explorez la porte qui mène au niveau {built}
  gears.goal.provided: "{goals}, à un moment où {test}"
  gears.goal.other: l’objectif est atteint dès que {test}

  # Actions
  gears.action.move: >-
    {areas, plural, =0 {{person, select, you {mettez-vous} other {{who} peut se mettre}} à couvert}
    one {{person, select, you {déplacez-vous} other {{who} peut se déplacer}} d’une zone}
    other {{person, select, you {déplacez-vous} other {{who} peut se déplacer}} de # zones au plus}}
  gears.action.move.towards: >-
    {subject} avance {areas, plural, =1 {d’une zone} one {de # zone} other {de # zones}} vers
    {goal}{until, select, none {} other {, en s’arrêtant à portée {until}}}
  gears.action.move.away: >-
    {subject} s’éloigne {areas, plural, =1 {d’une zone} one {de # zone} other {de # zones}} de
    {goal}{until, select, none {} other {, en s’arrêtant à portée {until}}}
  gears.action.move.to-cover: >-
    {subject} {areas, plural, =0 {se met à couvert dans sa zone} one {avance d’une zone vers le
    couvert libre le plus proche} other {avance de # zones vers le couvert libre le plus proche}}
  gears.action.move.all.towards: >-
    {subject} {until, select, none {rejoint {goal}, quelle que soit la distance}
    other {avance vers {goal} jusqu’à être à portée {until}}}
  gears.action.move.all.away: >-
    {subject} s’éloigne autant que possible de {goal}{until, select, none {}
    other {, en s’arrêtant à portée {until}}}
  gears.action.move.all.to-cover: "{subject} rejoint le couvert libre le plus proche, quelle que soit la distance"
  gears.action.move.until: "{move}, en s’arrêtant à {moves, plural, one {# déplacement} other {# déplacements}} de distance"
  gears.action.move.entering: "{move}. Chaque fois que {subject} entre dans une zone en chemin, {steps}"
  gears.with-dice: >-
    {size, plural, =0 {} one { avec # dé de {more, select, true {plus} other {moins}}}
    other { avec # dés de {more, select, true {plus} other {moins}}}}
  gears.action.attack: >-
    {person, select, you {attaquez} other {{who} peut attaquer}}{range, select, none {}
    0 { un ennemi de la même zone} other { un ennemi à portée {range}}}{dice}
  gears.action.attack.enemy: "{subject} attaque {target}{dice}"
  gears.action.attack.whole-area: >-
    {subject} attaque {target}{dice}, et le jet vaut aussi contre les autres figurines de la zone
    ciblée (ennemis compris, sauf l’attaquant)
  gears.action.trigger_omen: >-
    {subject} utilise une fois sa capacité de crâne{target, select, none {} other { contre {target}}}
  gears.action.deal_wounds.all: >-
    infligez {wounds, plural, one {# blessure} other {# blessures}} à {victims.each}{there, select,
    none {} other { {there}}}{spared, select, none {} other { (sauf {spared})}}
  gears.action.add_wounds: ajoutez {add_wounds, plural, one {# blessure} other {# blessures}}
  gears.action.deal_wounds: >-
    {subject} {person, select, you {subissez} other {subit}}
    {wounds, plural, one {# blessure} other {# blessures}}
  gears.action.heal: "{subject} perd son marqueur de blessure"
  gears.action.remove: "{subject} retourne dans la boîte"
  gears.action.revive: ranimez {revive}
  gears.action.revive_from_weapon: >-
    remplacez l’Arme droppée la plus proche, si elle est {revive_from_weapon}, par l’ennemi qui l’a
    lâchée
  gears.action.grant: "{effects} {until}"
  gears.action.draw: >-
    {person, select, you {piochez} other {{who} pioche}}
    {draw, plural, one {# carte Ordre} other {# cartes Ordre}}
  gears.action.gain_ammo: >-
    {person, select, you {gagnez} other {{who} gagne}}
    {gain_ammo, plural, one {# munition} other {# munitions}}
  gears.action.discard_ammo: >-
    {person, select, you {défaussez} other {{who} défausse}}
    {discard_ammo, plural, one {# munition} other {# munitions}}
  gears.action.gain_grenades: >-
    {person, select, you {gagnez} other {{who} gagne}}
    {gain_grenades, plural, one {# grenade} other {# grenades}}
  gears.action.gain_weapon: "{person, select, you {prenez} other {{who} prend}} {gain_weapon.the}"
  gears.action.draw_weapon: >-
    {person, select, you {piochez} other {{who} pioche}} {among, plural, one {une Arme spéciale}
    other {# Armes spéciales et {person, select, you {gardez-en} other {en garde}} une}}
  gears.action.spawn: faites apparaître {enemies} {there}
  gears.action.spawn.spread.each-hole: >-
    faites apparaître {enemies} en tout, à raison d’une figurine {there} tour à tour, en commençant
    par le plus proche de vous
  gears.action.spawn.spread.empty-area: faites apparaître {enemies}, {enemies, gender, f {chacune} other {chacun}} {there}
  gears.action.place_figure: >-
    {person, select, you {placez votre CGU} other {{subject} est {who, gender, f {placée} other {placé}}}} {there}
  gears.action.remove_weapons: retirez toutes les Armes droppées {there}
  gears.action.refresh_equipment: tout équipement déjà utilisé {there} redevient disponible
  gears.action.explore: explorez aussitôt la porte qui mène au niveau {explore}, même verrouillée
  gears.action.place_hole: placez un trou d’émergence {there}
  gears.action.seal_hole: scellez tout trou d’émergence {there}
  gears.action.seal_hole.named: scellez {hole}
  gears.action.place_tile: ajoutez la tuile {place_tile} à la sortie du plateau{spawns, select, false {, sans ses figurines} other {}}
  gears.action.place_tokens: placez {tokens} {there}
  gears.action.gain_tokens: récupérez {tokens}
  gears.action.place_escort: placez {escort.the} {there}
  gears.action.draw_again: piochez une autre carte IA
  gears.action.unlock: déverrouillez le niveau {unlock}
  gears.action.swap_enemy: remplacez l’ennemi {letter} par {enemy.the} et reconstituez le paquet IA
  gears.action.rebuild_ai_deck: >-
    reconstituez le paquet IA{numbers, select, none {}
    other { avec {numbers, plural, one {la carte générale} other {les cartes générales}} {numbers}}}
  gears.action.go_to: passez à l’étape {stage}
  gears.action.lose: la mission est perdue

  # Effets constants
  gears.modifier.attack_dice: >-
    {person, select, you {vous lancez} weapon {cette Arme lance} other {{subject} lance}}
    {size, plural, one {# dé} other {# dés}} d’attaque de {more, select, true {plus} other {moins}}
  gears.modifier.defence_dice: >-
    {person, select, you {vous lancez} weapon {vous lancez} other {{subject} lance}}
    {size, plural, one {# dé} other {# dés}} de défense de {more, select, true {plus} other {moins}}
  gears.modifier.pierce: >-
    {person, select, you {vos cibles} weapon {les cibles de cette Arme} it {ses cibles}
    other {les cibles de {who}}} lancent {size, plural, one {# dé} other {# dés}} de défense de moins
  gears.modifier.extra_range: >-
    la portée {person, select, you {de vos Armes} weapon {de cette Arme} other {de {who}}}
    {more, select, true {augmente} other {diminue}} de {size}
  gears.modifier.extra_move: >-
    {person, select, you {vous vous déplacez} weapon {vous vous déplacez} other {{subject} se déplace}}
    {size, plural, one {d’une zone} other {de # zones}} de {more, select, true {plus} other {moins}}
  gears.modifier.extra_healing: >-
    {person, select, you {vous piochez} weapon {vous piochez} other {{subject} pioche}}
    {size, plural, one {# carte} other {# cartes}} de {more, select, true {plus} other {moins}} lors
    des Soins
  gears.modifier.ignore_cover: >-
    {person, select, you {vos attaques ignorent} weapon {cette Arme ignore} it {ses attaques ignorent}
    other {les attaques de {who} ignorent}} le couvert
  gears.modifier.fire_when_empty: >-
    {person, select, you {vous pouvez} weapon {cette Arme peut} other {{subject} peut}} effectuer des
    attaques normales sans munitions
  gears.modifier.strict_range: >-
    {person, select, you {vous ne pouvez pas attaquer au-delà de la portée d’une Arme}
    weapon {cette Arme ne peut pas attaquer au-delà de sa portée}
    other {{subject} ne peut pas attaquer au-delà de sa portée}}
  gears.modifier.invulnerable: >-
    {subject} {person, select, you {ne subissez} weapon {ne subissez} other {ne subit}} aucune
    blessure lors des attaques
  gears.modifier.forbid: >-
    {value, select, guard {personne ne peut utiliser Observation} other {aucun ennemi ne peut apparaître}}
  gears.modifier.forbid.enemy: "{enemy.no} ne peut apparaître"
  gears.modifier.wounded_only_by: >-
    {subject} {person, select, you {ne subissez} other {ne subit}} de blessures que lors d’une attaque
    avec {weapons.or}
  gears.modifier.area_attack: >-
    {person, select, you {vos attaques} weapon {les attaques de cette Arme} it {ses attaques}
    other {les attaques de {who}}} valent contre toutes les figurines de la zone ciblée, amies ou
    ennemies, sauf l’attaquant
  gears.modifier.extra_ai_cards: >-
    on pioche {size, plural, one {# carte IA} other {# cartes IA}} de plus à chaque Activation des
    Locustes
