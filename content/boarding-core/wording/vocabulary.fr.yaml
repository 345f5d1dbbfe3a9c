kind: common/phrasebook
id: vocabulary-fr
language: fr
forms:
  # Les terminaisons d’un adjectif : engagé{it.ending}, visible{it.plural-ending}.
  ending: "{noun, gender, f {e} other {}}{noun, plural, one {} other {s}}"
  plural-ending: "{noun, plural, one {} other {s}}"
nouns:
  boarding.unit: {text: unité, gender: f}
  boarding.friendly-unit: {text: unité amie, gender: f}
  boarding.enemy-unit: {text: unité ennemie, gender: f}
  boarding.leader: {text: Meneur, gender: m}
  boarding.bearer: {text: porteur, gender: m}
  boarding.ability: {text: aptitude, gender: f}
  boarding.attack: {text: attaque, gender: f}
  boarding.region: {text: région, gender: f}
  boarding.marker: {text: pion d’objectif, gender: m, plural: pions d’objectif}
  boarding.marker-again: {text: pion, gender: m}
  boarding.hatchway: {text: Écoutille, gender: f}
  boarding.wall: {text: Mur destructible, gender: m, plural: Murs destructibles}
  boarding.wall-again: {text: Mur, gender: m}
  boarding.point: {text: point, gender: m}
  boarding.attacker: {text: Attaquant, gender: m}
  boarding.defender: {text: Défenseur, gender: m}
  boarding.battlefield: {text: champ de bataille, gender: m}
phrases:
  # Noms
  boarding.name.you: vous
  boarding.name.opponent: votre adversaire
  boarding.name.all: toutes les Écoutilles
  boarding.name.hatchways: les Écoutilles
  boarding.name.your-unit: votre unité
  boarding.name.its-target: sa cible
  boarding.name.this-unit: cette unité
  boarding.name.that-unit: cette unité{whose, select, opponents { ennemie} other {}}
  boarding.name.bearers-unit: l’unité du porteur
  boarding.name.one-of-your-units: une de vos unités
  boarding.name.units-of: >-
    {side, select, none {les unités} you {vos unités} other {les unités de {who}}}
  boarding.name.units-in: chaque unité située dans {regions}
  boarding.name.hatchways-of: les Écoutilles de {regions}
  boarding.name.region-in-state: une région qui est {state}
  boarding.name.labelled: "{kind.the} {labels}"
  boarding.name.titled: "{gendered, select, true {{title.the}} other {{kind.the} « {title} »}}"
  boarding.name.pronoun: "{it, gender, f {elle} other {il}}{it.plural-ending}"
  boarding.name.attacks: >-
    {those, select, true {ces} other {les}} attaques{sort, select, ranged { de tir} melee { de mêlée}
    other {}}
  boarding.name.attacks-by: "{attacks} de {who}"
  boarding.name.attacks-against: "{attacks} qui ciblent {who}"
  boarding.name.attacks-with-weapon: >-
    les attaques faites avec une des armes{sort, select, ranged { de tir} melee { de mêlée} other {}}
    de {who}, notée sur votre Feuille d’Armée,
  boarding.ability.deep-strike: l’aptitude Frappe en Profondeur
  boarding.ability.hold-steady: l’aptitude Tenir Bon
  boarding.ability.benefit-of-cover: le Bénéfice du Couvert
  boarding.ability.scouts: l’aptitude Éclaireurs
  boarding.ability.fly: le mot-clé VOL
  boarding.ability.indirect-fire: l’aptitude Tir Indirect
  boarding.ability.fights-first: l’aptitude Combat en Premier
  boarding.keyword.battleline: LIGNE
  boarding.keyword.beast: BÊTE
  boarding.keyword.character: PERSONNAGE
  boarding.keyword.epic-hero: HÉROS ÉPIQUE
  boarding.keyword.fly: VOL
  boarding.keyword.grenades: GRENADES
  boarding.keyword.infantry: INFANTERIE
  boarding.keyword.monster: MONSTRE
  boarding.keyword.mounted: MONTÉ
  boarding.keyword.psyker: PSYKER
  boarding.keyword.swarm: NUÉE
  boarding.keyword.vehicle: VÉHICULE
  boarding.keyword.walker: MARCHEUR
  boarding.keyword.warlord: SEIGNEUR DE GUERRE
  boarding.amount: >-
    {shape, select, between {entre {low} et {high} {it}} other {{shape, select, from {au moins}
    other {exactement}} {low, plural, =1 {{it.one}} other {# {it}}}}}
  boarding.rounds: >-
    {shape, select, exactly {le round de bataille {low}}
    from {le round de bataille {low} {style, select, or {ou un round ultérieur} other {et les suivants}}}
    other {{style, select, or {l’un des} other {les}} rounds de bataille {low} à {high}}}
  boarding.round-row: >-
    {shape, select, exactly {round {low}} from {dès le round {low}} other {rounds {low} à {high}}}
  boarding.rounds-listed: "{style, select, or {le round} other {les rounds}} de bataille {numbers}"
  boarding.series: "{first} ; {second}"

  # Moments
  boarding.phase.command: phase de Commandement
  boarding.phase.movement: phase de Mouvement
  boarding.phase.shooting: phase de Tir
  boarding.phase.charge: phase de Charge
  boarding.phase.fight: phase de Combat
  boarding.period.phase: >-
    {whose, select, your {votre {phase}} opponents {la {phase} adverse} the {la {phase}}
    other {chaque {phase}}}
  boarding.period.turn: >-
    {whose, select, your {votre tour} opponents {le tour adverse} the {n’importe quel tour}
    other {chaque tour}}
  boarding.period.round: "{whose, select, the {un} other {chaque}} round de bataille"
  boarding.period.any-phase: "{optional, select, true {n’importe quelle} other {chaque}} phase"
  boarding.period.battle: la bataille
  boarding.when.period: "{edge, select, start {au début de} end {à la fin de} other {à}} {period}"
  boarding.when.any-phase: à {optional, select, true {n’importe quelle} other {chaque}} phase
  boarding.when.roll: >-
    {optional, select, true {à n’importe quelle phase, juste après un de vos jets}
    other {après chacun de vos jets}}
  boarding.when.unit: >-
    {optional, select, true {dès} other {chaque fois}}
    qu’une {whose, select, your {de vos unités} opponents {unité ennemie} other {unité}} {deeds.or}
  boarding.when.during: "{during}, {clause}"
  boarding.event.unit-set-up: est placée
  boarding.event.unit-moves: termine un mouvement Normal, d’Avance ou de Retraite
  boarding.event.unit-opens-hatchway: ouvre une Écoutille
  boarding.event.unit-closes-hatchway: ferme une Écoutille
  boarding.event.unit-targeted: est prise pour cible par des attaques
  boarding.event.unit-has-shot: a fini de tirer
  boarding.event.unit-declares-charge: déclare une charge
  boarding.event.unit-has-fought: a fini de combattre
  boarding.event.unit-fails-battle-shock: rate son test à l’étape d’Ébranlement
  boarding.event.unit-destroyed: est détruite
  boarding.at: à {moment}
  boarding.until: jusqu’{at_moment}
  boarding.moment.end-of-phase: la fin de la phase
  boarding.moment.end-of-turn: la fin du tour
  boarding.moment.end-of-round: la fin du round de bataille
  boarding.moment.your-next-command-phase: le début de votre prochaine phase de Commandement
  boarding.moment.end-of-your-next-command-phase: la fin de votre prochaine phase de Commandement
  boarding.moment.end-of-your-next-turn: la fin de votre prochain tour
  boarding.moment.end-of-opponents-next-turn: la fin du prochain tour adverse
  boarding.moment.end-of-battle: la fin de la bataille
  boarding.when.in-rounds: pendant {rounds}, {moment}
  boarding.when.edge-of-rounds: "{edge, select, start {au début} other {à la fin}} de {rounds}"
  boarding.rule.and-test: "{first} et que {second}"
  boarding.rule.completes: à {moment}, {clause}
  boarding.rule.each-attack: chaque fois que {test}, {apply}

  # Sélecteurs
  boarding.selector.unit: >-
    {it}{keywords, select, none {} other { de {keywords}}}{whose, select, friendly { ami{it.ending}}
    enemy { ennemi{it.ending}} attacker { de l’Attaquant} defender { du Défenseur} other {}}
  boarding.selector.among: "{it} (parmi {labels})"
  boarding.selector.of-listed: >-
    {it, plural, one {{it.the}} other {{form, select, one {un} other {chacun}}{it, gender, f {e}
    other {}} des {it}}} {labels}
  boarding.selector.among-titled: "{it} parmi {things}"
  boarding.selector.at-random: "{thing}, au hasard"
  boarding.selector.qualified: "{head}{qualifiers, select, none {} other { {qualifiers}}}"
  boarding.selector.that: qui {predicates}
  boarding.selector.joinable-by: >-
    {second, select, true {et } other {}}que {leader} pourrait normalement rejoindre
  boarding.selector.leader_ability_of: aptitude de Meneur de {leader_ability_of}
  boarding.selector.leader-abilities: >-
    {form, select, one {une} other {chacune}} des aptitudes que {of} confère en menant une unité
  boarding.selector.holding: >-
    {second, select, true {et } other {}}où se trouve {unit}
  boarding.selector.by-round: indiqué{it.ending} pour le round en cours ({rows})
  boarding.selector.round-row: "{rounds} : {regions}"
  boarding.selector.placed-in: situé{it.ending} dans {regions}
  boarding.selector.paired-with: jumelé{it.ending} à {other}
  boarding.selector.held-by: sous {side, select, you {votre contrôle} other {le contrôle de {who}}}
  boarding.selector.of-region: de {regions}
  boarding.place.in: dans {regions}
  boarding.place.within: à {inches}″ ou moins de {of}
  boarding.place.in-range-of: à portée de {of}
  boarding.place.visible-to: visible{it.plural-ending} de {viewer}
  boarding.status.is: >-
    {negated, select, true {{it, plural, one {n’est} other {ne sont}} pas}
    other {{it, plural, one {est} other {sont}}}} {what}
  boarding.status.has-keywords: >-
    {negated, select, true {n’a pas le mot-clé {keywords.or}}
    other {a {keywords, plural, one {le mot-clé} other {les mots-clés}} {keywords}}}
  boarding.status.leader: "{it, plural, one {un Meneur} other {des Meneurs}}"
  boarding.status.warlord: "{it, plural, one {un Seigneur} other {des Seigneurs}} de Guerre"
  boarding.status.engaged: engagé{it.ending}
  boarding.status.battle-shocked: Ébranlé{it.ending}
  boarding.status.below-half-strength: en dessous de {it, plural, one {son} other {leur}} demi-effectif
  boarding.status.charged: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} pas} other {{it, plural, one {a}
    other {ont}}}} chargé ce tour-ci
  boarding.status.yet-to-shoot: >-
    {negated, select, true {{it, plural, one {a} other {ont}}} other {n’{it, plural, one {a}
    other {ont}} pas}} tiré ce tour-ci
  boarding.status.commanded: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} aucune} other {{it, plural, one {a}
    other {ont}} une}} aptitude prêtée par un Meneur
  boarding.status.yet-to-fight: >-
    {negated, select, true {ne {it, plural, one {peut} other {peuvent}} plus combattre à cette phase}
    other {{it, plural, one {peut} other {peuvent}} combattre mais ne l’{it, plural, one {a} other {ont}}
    pas encore fait}}
  boarding.status.in-reserve: en réserve
  boarding.status.secured: sécurisé{it.ending}
  boarding.status.removed: retiré{it.ending} du champ de bataille
  boarding.status.open: ouvert{it.ending}
  boarding.status.closed: fermé{it.ending}
  boarding.status.breached: percé{it.ending}

  # Tests
  boarding.condition.unit: "{it} {negated, select, true {{predicates.or}} other {{predicates}}}"
  boarding.condition.d6: >-
    {dice, plural, =1 {un D6} other {#D6}} {negated, select, true {ne } other {}}donne{dice,
    plural, =1 {} other {nt}}{negated, select, true { pas} other {}} {shape, select, from {{low}+}
    exactly {{low}} other {de {low} à {high}}}
  boarding.condition.roll: "{negated, select, true {ce n’est pas} other {c’est}} {kinds.or}"
  boarding.roll.hit: un jet de Touche
  boarding.roll.wound: un jet de Blessure
  boarding.roll.damage: un jet de Dégât
  boarding.roll.save: un jet de sauvegarde
  boarding.roll.advance: un jet d’Avance
  boarding.roll.charge: un jet de Charge
  boarding.roll.desperate-escape: un test de Fuite Désespérée
  boarding.roll.hazardous: un test de Risque
  boarding.roll.attacks: un jet pour le nombre d’attaques d’une arme
  boarding.condition.round: "{negated, select, true {ce n’est pas} other {c’est}} {rounds}"
  boarding.condition.phase: >-
    {negated, select, true {ce n’est pas} other {c’est}} {phases.or}
  boarding.condition.turn: >-
    {negated, select, true {ce n’est pas} other {c’est}}
    {side, select, you {votre tour} other {le tour de {who}}}
  boarding.condition.open: >-
    {it} {it, plural, one {est {negated, select, true {fermé} other {ouvert}}}
    other {{negated, select, true {ne sont pas {it, gender, f {toutes} other {tous}}} other {sont}}
    ouvert}}{it.ending}
  boarding.condition.control: >-
    {who} {negated, select, true {ne } other {}}contrôle{side, select, you {z} other {}}{negated,
    select, true { pas{markers, plural, one {} other { à la fois}}} other {}} {markers}
  boarding.condition.markers-held: >-
    {who} {negated, select, true {ne } other {}}contrôle{side, select, you {z} other {}}{negated,
    select, true { pas} other {}} {amount}
  boarding.condition.more-markers: >-
    {who} {negated, select, true {ne } other {}}contrôle{side, select, you {z} other {}}{negated,
    select, true { pas} other {}} plus de pions d’objectif que
    {side, select, you {votre adversaire} opponent {vous} attacker {le Défenseur} other {l’Attaquant}}
  boarding.condition.count: il {negated, select, true {n’y a pas} other {y a}} {amount}
  boarding.condition.none: il {negated, select, true {y a au moins {things.one}} other {n’y a {things.no}}}
  boarding.condition.points-lost: >-
    {who} {negated, select, true {n’} other {}}{side, select, you {avez} other {a}}{negated, select,
    true { pas} other {}} perdu {amount} d’unités
  boarding.condition.warlord-slain: >-
    {side, select, you {votre Seigneur de Guerre} other {le Seigneur de Guerre de {who}}}
    {negated, select, true {n’a pas} other {a}} été détruit
  boarding.condition.attack: >-
    {negated, select, true {aucune} other {une}} attaque{sort, select, ranged { de tir}
    melee { de mêlée} other {}}{origin, select, none {} other { partant de {origin}}}
    {target, select, none {{negated, select, true {n’} other {}}est faite}
    other {{negated, select, true {ne } other {}}cible une unité située dans {target}}}

  # Étapes
  boarding.action.set: >-
    {it} {it, plural, one {est} other {sont}}
    {until, select, none {désormais {state}} other {{state} {until}}}
  boarding.action.clear: "{it} {it, plural, one {n’est} other {ne sont}} plus {state}"
  boarding.action.give: "{until}, {effects}"
  boarding.action.grant: >-
    {until}, {it} a {ability}{as_led, select, true { et compte comme mené{it.ending} pour en
    bénéficier} other {}}
  boarding.action.attach: "{attach} rejoint {to, select, none {une unité} other {{to}}}"
  boarding.action.cp: >-
    {who} {loses, select, true {perd{side, select, you {ez} other {}}}
    other {gagne{side, select, you {z} other {}}}} {cp} PC
  boarding.action.mortal-wounds: >-
    {it} {it, plural, one {subit} other {subissent}} {amount}
    {count, plural, one {blessure mortelle} other {blessures mortelles}}
  boarding.action.shock-test: "{it} {it, plural, one {doit} other {doivent}} faire un test d’Ébranlement"
  boarding.action.bring-back: >-
    vous pouvez rendre {count, plural, one {une figurine détruite} other {jusqu’à {amount} figurines
    détruites}} à {it}
  boarding.action.move: "{it} peut faire un mouvement Normal de {inches}″ au plus"
  boarding.action.reroll: "{reroll, select, true {relancez-le} other {gardez-le}}"
  boarding.action.pass_test: "{pass_test} réussit finalement ce test"
  boarding.action.fight_next: "{fight_next} est {fight_next, gender, f {la prochaine} other {le prochain}} à combattre"
  boarding.action.pick: >-
    choisissez un des effets suivants{once, select, true { que personne n’a encore choisi}
    other {}} : {options}
  boarding.action.pick-option: ({number}) {steps}
  boarding.action.open: ouvrez {it}
  boarding.action.close: fermez {it}
  boarding.action.breach: >-
    {breach} est percé{breach.ending} : son milieu compte désormais comme une Écoutille ouverte,
    impossible à fermer
  boarding.action.secure: >-
    {secure} est sécurisé{secure.ending} : vous en gardez le contrôle, même sans figurine à portée,
    jusqu’à ce que votre adversaire {secure, gender, f {la} other {le}} contrôle {lost, select,
    start-or-end-of-turn {au début ou à la fin d’un tour} other {à la fin d’une phase de Mouvement
    ultérieure}}
  boarding.action.remove: retirez {it} du champ de bataille

  # Effets continus
  boarding.modifier.modify: >-
    {it} {better, select, true {{it, plural, one {bénéficie} other {bénéficient}} de {changes}}
    other {{it, plural, one {subit} other {subissent}} {changes}}}
  boarding.stat.hit: "{by.signed} aux jets de Touche"
  boarding.stat.wound: "{by.signed} aux jets de Blessure"
  boarding.stat.strength: "{by.signed} en Force"
  boarding.stat.damage: "{by.signed} en Dégâts"
  boarding.stat.ap: une Pénétration d’Armure {better, select, true {améliorée} other {dégradée}} de {size}
  boarding.stat.attacks: "{by.signed} aux Attaques de chaque arme"
  boarding.stat.move: "{by.signed}″ en Mouvement"
  boarding.stat.toughness: "{by.signed} en Endurance"
  boarding.stat.save: "{by.signed} aux jets de sauvegarde"
  boarding.stat.objective-control: "{by.signed} en Contrôle d’Objectif"
  boarding.stat.advance: "{by.signed} aux jets d’Avance"
  boarding.stat.charge: "{by.signed} aux jets de Charge"
  boarding.modifier.reroll: >-
    les jets {rolls} de {it} peuvent être relancés{only_ones, select, true { sur un 1} other {}}
  boarding.roll-name.hit: de Touche
  boarding.roll-name.wound: de Blessure
  boarding.roll-name.advance: d’Avance
  boarding.roll-name.charge: de Charge
  boarding.modifier.sustained-hits: "{it} {it, plural, one {a} other {ont}} l’aptitude Touches Soutenues {hits}"
  boarding.modifier.blasts-unseen: >-
    chaque fois que {it} {it, plural, one {tire} other {tirent}}, choisissez {n, plural, one {une}
    other {jusqu’à #}} de {it, plural, one {ses} other {leurs}} figurines, dont les armes à
    Déflagration comptent aussi les figurines non visibles de la cible, et dont les attaques avec ces
    armes peuvent leur être allouées
  boarding.modifier.limit-range: "{it} {it, plural, one {a} other {ont}} une portée maximale de {inches}″"
  boarding.modifier.grant: "{it} {it, plural, one {a} other {ont}} {ability}"
  boarding.modifier.keyword: "{it} {it, plural, one {a} other {ont}} le mot-clé {keyword}"
  boarding.modifier.cannot: "{it} ne {it, plural, one {peut} other {peuvent}} pas {deeds.or}"
  boarding.deed.move: se déplacer
  boarding.deed.advance: Avancer
  boarding.deed.fall-back: Battre en Retraite
  boarding.deed.shoot: tirer
  boarding.deed.charge: charger
  boarding.deed.manoeuvre: effectuer de Manœuvre
  boarding.deed.operate: actionner d’Écoutille
  boarding.deed.deep-strike: Frapper en Profondeur
  boarding.modifier.overwatch: >-
    {shots, plural, =1 {une} =2 {deux} other {#}} fois par tour, quand une unité ennemie {deeds.or},
    {it} {it, plural, one {peut} other {peuvent}} tirer sur cette seule unité ennemie, si c’est une
    cible éligible. Ces attaques ne touchent que sur un {roll, plural, =6 {6} other {#+}} non modifié,
    et seul un 6 non modifié est une Touche Critique
  boarding.modifier.operate-early: >-
    à votre phase de Mouvement, {it} {it, plural, one {peut} other {peuvent}} actionner une Écoutille
    avant le déplacement des unités{how, select, instead {. Une unité qui le fait ne peut pas en
    actionner une après} other {, aussi bien qu’après}}
  boarding.modifier.stratagem: >-
    une fois par {once_a, select, phase {phase} turn {tour} round {round de bataille} other {bataille}},
    vous pouvez utiliser {stratagem} sur {it} pour {costs} PC{even_if_used, select, true {, même si
    vous avez déjà utilisé ce Stratagème sur une autre unité à cette phase} other {}}
  boarding.modifier.hatchways: "{who, select, none {} other {pour {who}, }}{it} {predicates}"
  boarding.modifier.hatchways.operated-by: >-
    ne {it, plural, one {peut} other {peuvent}} {value, select, nobody {pas } other {}}être
    actionné{it.ending}{value, select, attacker { que par les unités de l’Attaquant}
    defender { que par les unités du Défenseur} other {}}
  boarding.modifier.hatchways.test: >-
    ne {it, plural, one {s’actionne} other {s’actionnent}} que sur un jet de {value}+ sur 1D6
  boarding.modifier.hatchways.stay: >-
    ne {it, plural, one {peut} other {peuvent}} plus être
    {value, select, open {fermé{it.ending} une fois ouvert} other {ouvert{it.ending} une fois fermé}}{it.ending}
  boarding.modifier.inaccessible: >-
    {it} ne {it, plural, one {peut} other {peuvent}} ni entrer ni être placé{it.ending} dans {regions}
  boarding.modifier.link: >-
    au lieu de se déplacer, {it} entièrement dans {start} {it, plural, one {peut} other {peuvent}}
    être placé{it.ending} entièrement dans {end}, hors de Portée d’Engagement{one_way, select,
    true { (en sens unique)} other { (et inversement)}}, ce qui compte comme un mouvement Normal
  boarding.modifier.securable: >-
    {who, select, none {} other {pour {who}, }}{it} ne {it, plural, one {peut} other {peuvent}}
    {by, select, none {pas être sécurisé{it.ending}} other {être sécurisé{it.ending} que par {by.a}}}
  boarding.name.the-hatchways: >-
    les Écoutilles
