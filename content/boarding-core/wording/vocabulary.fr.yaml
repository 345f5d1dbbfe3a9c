kind: common/phrasebook
id: vocabulary-fr
language: fr
forms:
  # Les terminaisons d’un adjectif : engagé{it.ending}, visible{it.plural-ending}.
  ending: "{noun, gender, f {e} other {}}{noun, plural, one {} other {s}}"
  plural-ending: "{noun, plural, one {} other {s}}"
  generic: les {noun}
nouns:
  boarding.unit: {text: unité, gender: f}
  boarding.friendly-unit: {text: unité amie, gender: f}
  boarding.enemy-unit: {text: unité ennemie, gender: f}
  boarding.leader: {text: Meneur, gender: m}
  boarding.bearer: {text: porteur, gender: m}
  boarding.ability: {text: aptitude, gender: f}
  boarding.attack: {text: attaque, gender: f}
  boarding.model: {text: figurine, gender: f}
  boarding.weapon: {text: arme, gender: f}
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
  boarding.name.that-friendly-unit: cette unité amie
  boarding.name.attacking-unit: l’unité attaquante
  boarding.name.victim: l’unité détruite
  boarding.name.that-hatchway: cette Écoutille
  boarding.name.that-marker: ce pion
  boarding.name.a-model-of: une figurine de {unit}
  boarding.name.a-unit-of: une {side, select, you {de vos unités} other {des unités de {who}}}
  boarding.name.closest: "{it.the}, en prenant {it, gender, f {la} other {le}} plus proche"
  boarding.name.its-weapon: l’arme utilisée
  boarding.name.weapon: "« {name} »"
  boarding.name.weapons: >-
    armes{sort, select, ranged { de tir} melee { de mêlée} other {}}{named, select, none {} other {
    {named}}}{who, select, none {} other { de {who}}}{having, select, none {} other { dont le profil
    a {having.or}}}{lacking, select, none {} other {{having, select, none { dont le profil} other {
    et}} n’a pas {lacking.or}}}{others, select, none {} other { (sauf {others})}}
  boarding.name.made-with: "{it} faites avec les {weapons}"
  boarding.name.if-made-with: "{it}, si elle est faite avec une des {weapons},"
  boarding.name.if-among: "{it}, si c’est une des {weapons},"
  boarding.name.unless-among: "{it}, sauf si c’est une des {weapons},"
  boarding.name.unless-made-with: "{it}, sauf si elle est faite avec une des {weapons},"
  boarding.ability.deadly-demise: l’aptitude Destruction Néfaste
  boarding.ability.feel-no-pain: l’aptitude Insensible à la Douleur
  boarding.ability.infiltrators: l’aptitude Infiltrateurs
  boarding.ability.lone-operative: l’aptitude Agent Solitaire
  boarding.ability.stealth: l’aptitude Discrétion
  boarding.several: "{n, plural, =2 {deux} =3 {trois} =4 {quatre} other {#}} {it}"
  boarding.neither: "{first} ni {second}"
  boarding.faces: "{shape, select, from {{low}+} exactly {{low}} other {{low}–{high}}}"
  boarding.plus: >-
    en {better, select, true {ajoutant} other {retranchant}} {size} au résultat{test, select, none
    {} other { si {test}}}
  boarding.count.models: >-
    {unit, select, none {chacune de ses figurines} other {chaque figurine de {unit}}}{regions,
    select, none {} other { dans {regions}}}
  boarding.count: >-
    pour {face, select, none {{each}} other {chaque {face} obtenu en jetant un D6 pour
    {each}}}{most, select, none {} other { ({most} au maximum)}}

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
  boarding.period.battle-shock-step: l’étape d’Ébranlement de {phase}
  boarding.period.reinforcements-step: l’étape des Renforts de {phase}
  boarding.moment.next-phase: >-
    {end, select, true {la fin} other {le début}} de {yours, select, true {votre prochaine {phase}}
    other {la prochaine {phase} adverse}}
  boarding.when.securing: >-
    {optional, select, true {quand} other {chaque fois que}} {whose, select, your {votre armée}
    opponents {l’armée adverse} other {une armée}} va sécuriser un pion d’objectif
  boarding.when.some-unit: >-
    {how, select, next {la prochaine fois} after {dès} other {chaque fois}} que {who} {deeds.or}
  boarding.when.once: "{moment} (la prochaine fois seulement)"
  boarding.event.unit-picked-to-move: est choisie pour se déplacer
  boarding.event.unit-picked-to-fall-back: est choisie pour Battre en Retraite
  boarding.event.unit-ends-normal-move: termine un mouvement Normal
  boarding.event.unit-advances: termine un mouvement d’Avance
  boarding.event.unit-falls-back: termine un mouvement de Retraite
  boarding.event.unit-tries-hatchway: tente d’actionner une Écoutille
  boarding.event.unit-tries-manoeuvre: tente une Manœuvre
  boarding.event.unit-secures: sécurise un pion d’objectif
  boarding.event.unit-picked-to-shoot: est choisie pour tirer
  boarding.event.unit-picked-to-overwatch: est choisie pour tirer en État d’Alerte
  boarding.event.unit-ends-charge: termine un mouvement de Charge
  boarding.event.unit-picked-to-fight: est choisie pour combattre
  boarding.event.unit-gets-stratagem: est ciblée par un Stratagème de son propre joueur
  boarding.event.unit-loses-model: perd une figurine
  boarding.event.unit-destroys: détruit une unité du camp opposé
  boarding.rule.either: soit {clause}
  boarding.rule.or-else: "{first}, soit {second}"
  boarding.rule.also: "{first} ; de plus, {second}"
  boarding.rule.meanwhile: "{first} ; et, aussitôt, {second}"
  boarding.rule.then-regardless: "{first} ; puis, quelle qu’en soit l’issue, {second}"
  boarding.rule.nested-choose: choisissez {things}, puis{comma, select, true {,} other {}} {clause}
  boarding.rule.of-each-attack: >-
    chaque fois {against, select, true {qu’une attaque{sort, select, ranged { de tir} melee { de
    mêlée} other {}} cible {who}} other {que {who} {who, plural, one {fait} other {font}} une
    attaque{sort, select, ranged { de tir} melee { de mêlée} other {}}}}, {test, select, none {}
    other {si {test}, }}{apply}

  # Sélecteurs
  boarding.selector.unit: >-
    {it}{keywords, select, none {} other { {keywords}}}{whose, select, friendly { ami{it.ending}}
    enemy { ennemi{it.ending}} attacker { de l’Attaquant} defender { du Défenseur} other {}}
  boarding.selector.among: "{it} (parmi {labels})"
  boarding.selector.of-listed: >-
    {it, plural, one {{it.the}} other {{form, select, one {un} other {chacun}}{it, gender, f {e}
    other {}} des {it}}} {labels}
  boarding.selector.among-titled: "{it} parmi {things}"
  boarding.selector.at-random: "{thing} au hasard"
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
    {negated, select, true {n’a pas {keywords, plural, one {le mot-clé} other {à la fois les mots-clés}} {keywords}}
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
  boarding.selector.keywords: "{all, select, none {{any.or}} other {{all} ({any.or})}}"
  boarding.selector.excluding: "{head} (hors unités {keywords})"
  boarding.selector.other-than: "{head} (autre que {other})"
  boarding.selector.except: "(exception faite de {others})"
  boarding.selector.or-in-reserve: (sur le champ de bataille ou en réserve)
  boarding.selector.closest-to: "(la plus proche de {of} parmi celles-ci)"
  boarding.selector.secured-by: >-
    sécurisé{it.ending} par {side, select, you {votre armée} other {l’armée de {who}}}
  boarding.selector.by-table: indiqué{it.ending} pour le round en cours dans le tableau ci-dessous
  boarding.table.round: Round de bataille
  boarding.table.regions: Régions
  boarding.place.wholly-in: entièrement dans {regions}
  boarding.place.in-entry-zone: >-
    entièrement dans une {side, select, you {de vos Zones d’Entrée} other {des Zones d’Entrée de
    {who}}}
  boarding.place.in-same-zone: dans la même Zone d’Entrée que {who}
  boarding.place.straight: "{near} (en mesurant à travers les Murs et les Écoutilles fermées)"
  boarding.place.engaged-with: à Portée d’Engagement de {of}
  boarding.place.across: >-
    {wholly, select, true {entièrement } other {}}de l’autre côté de {hatchway, select, none {une
    Écoutille} other {{hatchway}}} par rapport à {of, select, none {la figurine attaquante} other
    {{of}}}
  boarding.relation.sees: >-
    {negated, select, true {ne } other {}}{it, plural, one {voit} other {voient}}{negated, select,
    true { pas} other {}} {other}
  boarding.relation.targeted_by: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} pas} other {{it, plural, one {a}
    other {ont}}}} été pris{it.ending} pour cible par {other} à cette phase
  boarding.relation.hit_by: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} pas} other {{it, plural, one {a}
    other {ont}}}} été touché{it.ending} par {other} à cette phase
  boarding.relation.lost_models_to: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} pas} other {{it, plural, one {a}
    other {ont}}}} perdu une figurine du fait de {other} à cette phase
  boarding.relation.charged_by: >-
    {negated, select, true {{it, plural, one {n’est} other {ne sont}} pas} other {{it, plural, one
    {est} other {sont}}}} la cible d’une charge déclarée par {other} à cette phase
  boarding.relation.opened_by: >-
    {it, plural, one {a} other {ont}} été ouvert{it.ending} par {other} ce tour-ci
  boarding.relation.crossed_by: >-
    {it, plural, one {a} other {ont}} été franchi{it.ending} par {other} à son dernier mouvement de
    ce tour
  boarding.relation.beside: >-
    {it, plural, one {a} other {ont}} toutes les figurines de {other} du même côté
  boarding.status.has-any-keyword: >-
    {negated, select, true {n’a {keywords, plural, one {pas le mot-clé} other {aucun des mots-clés}}
    {keywords}} other {a le mot-clé {keywords.or}}}
  boarding.status.has-no-keyword: >-
    {negated, select, true {a le mot-clé {keywords.or}} other {n’a {keywords, plural, one {pas le
    mot-clé} other {aucun des mots-clés}} {keywords}}}
  boarding.status.on-battlefield: sur le champ de bataille
  boarding.status.below-starting-strength: >-
    en dessous de {it, plural, one {son} other {leur}} Effectif Initial
  boarding.status.picked-to-move: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} pas} other {{it, plural, one {a}
    other {ont}}}} été choisi{it.ending} pour se déplacer à cette phase
  boarding.status.picked-to-shoot: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} pas} other {{it, plural, one {a}
    other {ont}}}} été choisi{it.ending} pour tirer à cette phase
  boarding.status.picked-to-charge: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} pas} other {{it, plural, one {a}
    other {ont}}}} déclaré {negated, select, true {de} other {une}} charge à cette phase
  boarding.status.picked-to-fight: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} pas} other {{it, plural, one {a}
    other {ont}}}} été choisi{it.ending} pour combattre à cette phase
  boarding.status.fired-overwatch: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} pas} other {{it, plural, one {a}
    other {ont}}}} tiré en État d’Alerte à cette phase
  boarding.status.stationary: >-
    {negated, select, true {{it, plural, one {a} other {ont}}} other {n’{it, plural, one {a} other
    {ont}} pas}} bougé ce tour-ci
  boarding.status.advanced: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} pas} other {{it, plural, one {a}
    other {ont}}}} Avancé ce tour-ci
  boarding.status.fell-back: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} pas} other {{it, plural, one {a}
    other {ont}}}} Battu en Retraite ce tour-ci
  boarding.status.set-up: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} pas} other {{it, plural, one {a}
    other {ont}}}} été placé{it.ending} ce tour-ci
  boarding.status.deep-struck: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} pas} other {{it, plural, one {a}
    other {ont}}}} Frappé en Profondeur ce tour-ci
  boarding.status.opened-hatchway: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} pas} other {{it, plural, one {a}
    other {ont}}}} ouvert {negated, select, true {d’} other {une }}Écoutille ce tour-ci
  boarding.status.blooded: >-
    {negated, select, true {n’{it, plural, one {a} other {ont}} pas} other {{it, plural, one {a}
    other {ont}}}} détruit {negated, select, true {d’} other {une }}unité du camp opposé dans cette
    bataille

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
  boarding.condition.d6_over: >-
    un jet de {dice}D6 est {or_equal, select, true {{negated, select, true {inférieur} other
    {supérieur ou égal}}} other {{negated, select, true {inférieur ou égal} other {supérieur}}}}
    {d6_over, select, toughness {à l’Endurance} leadership {au Commandement} other {au nombre de
    figurines}} de {of}
  boarding.condition.attack-such: >-
    une attaque{sort, select, ranged { de tir} melee { de mêlée} other {}}{origin, select, none {}
    other { partant de {origin}}} {target, select, none {est faite} other {cible une unité située
    dans {target}}} {negated, select, true {et qu’il est faux que} other {et que}} {details}
  boarding.attack.by: l’attaque est faite par {unit}
  boarding.attack.target: l’attaque cible {unit}
  boarding.attack.sort: c’est une attaque de {sort, select, ranged {tir} other {mêlée}}
  boarding.attack.overwatch: l’attaque est un tir en État d’Alerte
  boarding.attack.within: la figurine attaquante est à {inches}″ ou moins de la cible
  boarding.attack.beyond: la figurine attaquante est à plus de {inches}″ de la cible
  boarding.attack.strength: >-
    la Force de l’attaque est {how, select, higher {supérieure} not_lower {supérieure ou égale}
    lower {inférieure} other {inférieure ou égale}} à l’Endurance de la cible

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
  boarding.action.give-models: >-
    choisissez {models, select, one {une figurine} other {autant de figurines que vous voulez}} de
    {unit} ; {clause}
  boarding.action.heal: >-
    la figurine la plus blessée de {it} récupère {count, plural, one {1 PV perdu} other {jusqu’à
    {amount} PV perdus}}
  boarding.action.destroy: "{destroy} est détruit{destroy.ending}"
  boarding.action.rally: "{rally} n’est plus Ébranlé{rally.ending}"
  boarding.action.withdraw: >-
    retirez {withdraw} du champ de bataille pour {withdraw, gender, f {la} other {le}} mettre en
    réserve
  boarding.action.operate: "{unit} tente d’actionner {operate}"
  boarding.action.attack: >-
    {it} peut aussitôt {sort, select, ranged {tirer} other {faire ses attaques de mêlée}}, contre
    {target, select, none {une seule cible éligible} other {{target} seulement, si c’est une cible
    éligible}}
  boarding.action.special-move: >-
    {it} peut{kind, select, special {, si aucun ennemi ne l’engage,} other {}}
    faire un mouvement{kind, select, advance { d’Avance} normal { Normal} other
    {}}{inches, select, none {{kind, select, special { d’au plus son Mouvement} other {}}} other {
    de {inches}″ au plus}}{towards, select, none {} other {, qui doit finir aussi près que possible
    de {towards}}}{through, select, none {} other {, à condition qu’au moins une de ses figurines le
    termine de l’autre côté de {through}}}{into, select, none {} other { ; ce mouvement peut
    l’amener à Portée d’Engagement de {into}{alone, select, true {, et d’aucune autre} other {}}}}
  boarding.action.may: >-
    {period, select, none {} phase {une fois par phase, } turn {une fois par tour, } round {une fois
    par round de bataille, } other {une fois par bataille, }}vous pouvez faire ceci : {steps}
  boarding.action.may-choose: >-
    {period, select, none {} phase {une fois par phase, } turn {une fois par tour, } round {une fois
    par round de bataille, } other {une fois par bataille, }}vous pouvez choisir {things} ; dans ce
    cas, {clause}
  boarding.action.first-time: >-
    si c’est la première fois de {period, select, phase {cette phase} turn {ce tour} round {ce round
    de bataille} other {la bataille}}, {steps}
  boarding.action.roll: >-
    jetez {dice, plural, =1 {un D6} other {#D6}}{plus, select, none {} other {, {plus}}} : {rows}
  boarding.action.outcome: sur {face}, {steps}
  boarding.action.leadership-test: "{it} doit faire un test de Commandement"
  boarding.action.test: >-
    {test}{plus, select, none {} other {, {plus}}}{once, select, true { (cela n’impose jamais deux
    de ces tests à une unité dans la même phase)} other {}}{then, select, none {} other { : {then}}}
  boarding.action.test-passed: s’il est réussi, {steps}
  boarding.action.test-failed: s’il est raté, {steps}
  boarding.action.later: "{until}, {clause}"
  boarding.action.cancel: >-
    {what, select, securing {ce pion n’est pas sécurisé} unit-gets-stratagem {ce Stratagème est sans
    effet, mais compte comme utilisé} other {cette tentative échoue}}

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
  boarding.modifier.cannot: >-
    {it} ne {it, plural, one {peut} other {peuvent}} {deeds, plural, one {pas} other {ni}} {neither}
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
    être placé{it.ending} entièrement dans {end}, hors de Portée d’Engagement, ce qui compte comme un
    mouvement Normal ; ce passage se fait {one_way, select, true {dans ce sens seulement}
    other {dans les deux sens}}
  boarding.modifier.securable: >-
    {who, select, none {} other {pour {who}, }}{it} ne {it, plural, one {peut} other {peuvent}}
    {by, select, none {pas être sécurisé{it.ending}} other {être sécurisé{it.ending} que par {by.a}}}
  boarding.name.the-hatchways: >-
    les Écoutilles
  boarding.stat.skill: >-
    une Capacité de Tir ou de Combat {better, select, true {améliorée} other {dégradée}} de {size}
  boarding.stat.armour-save: "{by.signed} aux jets de sauvegarde d’armure"
  boarding.stat.battle-shock: "{by.signed} aux tests d’Ébranlement"
  boarding.stat.leadership: "{by.signed} aux tests de Commandement"
  boarding.stat.desperate-escape: "{by.signed} aux tests de Fuite Désespérée"
  boarding.modifier.modify-terms: >-
    {clause}{least, select, none {} other { (sans descendre sous {least})}}{critical, select, true {
    en cas de Blessure Critique} other {}}
  boarding.roll-name.damage: de Dégât
  boarding.roll-name.save: de sauvegarde
  boarding.roll-name.battle-shock: d’Ébranlement
  boarding.roll-name.leadership: de Commandement
  boarding.deed.overwatch: tirer en État d’Alerte
  boarding.deed.pile-in: faire de mouvement d’Engagement
  boarding.deed.consolidate: faire de mouvement de Consolidation
  boarding.deed.be-charged: être la cible d’une charge
  boarding.deed.be-shot-on-overwatch: être la cible d’un tir en État d’Alerte
  boarding.modifier.has: >-
    {it} {it, plural, one {a} other {ont}} {abilities, plural, one {l’aptitude} other {les
    aptitudes}} {abilities}
  boarding.modifier.loses: "{it} {it, plural, one {perd} other {perdent}} {abilities}"
  boarding.modifier.weapons-lose: >-
    {it} {it, plural, one {perd} other {perdent}} {abilities, plural, one {l’aptitude} other {les
    aptitudes}} {abilities}
  boarding.modifier.invulnerable: >-
    {it} {it, plural, one {a} other {ont}} une sauvegarde invulnérable de {roll}+
  boarding.modifier.fights-on-death: >-
    chaque fois qu’une attaque{sort, select, ranged { de tir} melee { de mêlée} other {}} détruit
    {model}, si cette figurine n’a {shoots, select, true {ni tiré ni} other {pas}} combattu à cette
    phase, {roll, plural, =1 {} other {jetez un D6{plus, select, none {} other {, {plus}}} : sur #+,
    }}elle peut {shoots, select, true {tirer ou } other {}}combattre une fois les attaques de
    l’unité attaquante terminées, et n’est retirée qu’ensuite
  boarding.modifier.fix: "{it} {it, plural, one {a} other {ont}} {stat}"
  boarding.modifier.fix-advance: >-
    {it} {it, plural, one {Avance} other {Avancent}} de {figure}″ au lieu de faire un jet d’Avance
  boarding.modifier.fix-overwatch: >-
    {it} {it, plural, one {touche} other {touchent}} sur un {figure}+ non modifié en tirant en État
    d’Alerte
  boarding.stat.range: "{by.signed}″ en Portée"
  boarding.penalty.range: la Portée
  boarding.modifier.hatchway-reach: >-
    {it} {it, plural, one {compte} other {comptent}} comme à 1″ de toute Écoutille visible à
    {inches}″ ou moins, pour {deeds.or}
  boarding.reach.operate: l’actionner
  boarding.reach.resist: empêcher un ennemi de l’actionner
  boarding.characteristic.attacks: une caractéristique d’Attaques de {figure}
  boarding.characteristic.strength: une Force de {figure}
  boarding.characteristic.damage: une caractéristique de Dégâts de {figure}
  boarding.characteristic.range: une Portée de {figure}″
  boarding.characteristic.move: un Mouvement de {figure}″
  boarding.characteristic.toughness: une Endurance de {figure}
  boarding.characteristic.objective-control: un Contrôle d’Objectif de {figure}
  boarding.modifier.halve: divisez par deux {stats} de {it}
  boarding.halved.move: le Mouvement
  boarding.halved.objective-control: le Contrôle d’Objectif
  boarding.halved.advance: les jets d’Avance
  boarding.halved.charge: les jets de Charge
  boarding.modifier.critical: >-
    {it} {it, plural, one {cause} other {causent}} une {roll, select, hit {Touche Critique sur un
    jet de Touche} other {Blessure Critique sur un jet de Blessure}} non modifié de {on}+
  boarding.modifier.ignore-penalties: >-
    {it} {it, plural, one {ignore} other {ignorent}} tout modificateur qui dégraderait {stats.or}
  boarding.penalty.hit: le jet de Touche
  boarding.penalty.wound: le jet de Blessure
  boarding.penalty.strength: la Force
  boarding.penalty.damage: les Dégâts
  boarding.penalty.ap: la Pénétration d’Armure
  boarding.penalty.attacks: le nombre d’attaques
  boarding.penalty.skill: la Capacité de Tir ou de Combat
  boarding.penalty.move: le Mouvement
  boarding.penalty.objective-control: le Contrôle d’Objectif
  boarding.penalty.advance: un jet d’Avance
  boarding.penalty.charge: un jet de Charge
  boarding.modifier.passes: >-
    {it} {it, plural, one {réussit} other {réussissent}} automatiquement les tests {tests}
  boarding.test.desperate-escape: de Fuite Désespérée
  boarding.test.battle-shock: d’Ébranlement
  boarding.test.leadership: de Commandement
  boarding.test.hazardous: de Risque
  boarding.modifier.desperate-escape: >-
    {it} {it, plural, one {doit} other {doivent}} faire des tests de Fuite Désespérée en Battant en
    Retraite, comme une unité Ébranlée
  boarding.modifier.can: >-
    {it} {it, plural, one {peut} other {peuvent}} {deeds} même après avoir {moves.or} dans le tour
  boarding.able.shoot: tirer
  boarding.able.charge: déclarer une charge
  boarding.able.manoeuvre: effectuer une Manœuvre
  boarding.after.advance: Avancé
  boarding.after.fall-back: Battu en Retraite
  boarding.modifier.can-make: >-
    {it} {it, plural, one {peut} other {peuvent}} effectuer la Manœuvre « {manoeuvre} », même si
    elle est réservée à d’autres unités
  boarding.modifier.moves-through: >-
    {it} {it, plural, one {peut} other {peuvent}} traverser librement {things}{moves, select, none
    {} other { lors de tout mouvement {moves.or}}}{most, select, none {} other { ; une figurine qui
    traverse un Mur ou une Écoutille fermée ne peut pas parcourir plus de {most}″}}
  boarding.modifier.sees-through: >-
    {it} {it, plural, one {ignore} other {ignorent}} {things} pour déterminer la visibilité{moves,
    select, none {} other { lors de tout mouvement {moves.or}}}
  boarding.obstacle.models: >-
    {only, select, none {les autres figurines} other {les figurines de {only}}}
  boarding.obstacle.walls: les Murs
  boarding.obstacle.hatchways: les Écoutilles fermées
  boarding.obstacle.squadmates: les figurines de sa propre unité
  boarding.move.normal: Normal
  boarding.move.advance: d’Avance
  boarding.move.fall-back: de Retraite
  boarding.move.charge: de Charge
  boarding.move.pile-in: d’Engagement
  boarding.move.consolidate: de Consolidation
  boarding.modifier.short-move: lors de tout mouvement {moves.or} de {it}, {ways}
  boarding.short-move.up-to: les figurines peuvent parcourir jusqu’à {inches}″ au lieu de 3″
  boarding.short-move.anywhere: >-
    si l’unité ne peut pas le terminer à Portée d’Engagement d’un ennemi qu’elle voit, et en
    Cohésion d’Unité, elle peut aller dans n’importe quelle direction
  boarding.short-move.at-marker: >-
    si l’unité n’est pas engagée, elle peut aller vers le pion d’objectif le plus proche, à
    condition de finir à portée de celui-ci
  boarding.short-move.by-unseen: >-
    l’unité peut le terminer à Portée d’Engagement de la plus proche des unités ennemies qu’elle ne
    voyait pas en le commençant
  boarding.modifier.deep-strike: >-
    {it} {it, plural, one {peut} other {peuvent}} être placé{it.ending} par Frappe en Profondeur
    n’importe où à plus de {inches}″ de toute figurine ennemie{early, select, true {, à n’importe
    quel round de bataille} other {}}
  boarding.modifier.charge-unseen: >-
    {it} {it, plural, one {peut} other {peuvent}} déclarer une charge contre {targets}, même sans
    {targets, plural, one {{targets, gender, f {la} other {le}}} other {les}} voir
  boarding.modifier.shoot-at: >-
    {it} {it, plural, one {peut} other {peuvent}} tirer sur {targets} {own, select, true {avec des
    Pistolets même en étant engagé{it.ending} avec d’autres unités} other {même si cette cible est à
    Portée d’Engagement d’unités amies}}
  boarding.modifier.cannot_target: >-
    {it} ne {it, plural, one {peut} other {peuvent}} pas diriger {ways.or} contre {targets}
  boarding.modifier.only_target: >-
    {it} ne {it, plural, one {peut} other {peuvent}} diriger {ways.or} que contre {targets}
  boarding.targeting.ranged: d’attaques de tir
  boarding.targeting.overwatch: de tirs en État d’Alerte
  boarding.targeting.melee: d’attaques de mêlée
  boarding.targeting.charge: de charges
  boarding.modifier.allocate-unseen: >-
    {it} {it, plural, one {peut} other {peuvent}} être alloué{it.ending} à des figurines non
    visibles
  boarding.modifier.contest: >-
    chaque fois que {it} {it, plural, one {tente} other {tentent}} {deeds.or}, {changes}
  boarding.contest.opening: d’ouvrir une Écoutille
  boarding.contest.closing: de fermer une Écoutille
  boarding.contest.resisting: d’empêcher qu’une Écoutille soit actionnée
  boarding.contest.by: >-
    {better, select, true {ajoutez} other {retranchez}} {size} au résultat de son camp en cas de
    tirage au dé
  boarding.contest.may_reroll: son camp peut relancer son dé en cas de tirage au dé
  boarding.contest.unopposed: aucun ennemi ne peut s’y opposer
  boarding.modifier.fight-across: >-
    les figurines de {it} situées dans {start} peuvent combattre les unités ennemies situées dans
    {end} comme si elles étaient à Portée d’Engagement, et de même depuis {end} vers {start}
  boarding.modifier.securable-by: >-
    {who, select, none {} other {pour {who}, }}{it} {it, plural, one {peut} other {peuvent}} être
    sécurisé{it.ending} par n’importe quelle {by}, même si la Manœuvre est réservée à d’autres
    unités
