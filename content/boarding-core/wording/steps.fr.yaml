kind: common/phrasebook
id: steps-fr
language: fr
forms:
  verb-ending: "{noun, plural, one {} other {nt}}"
phrases:
  boarding.step.unit: l’unité {name}
  boarding.step.refused: "*Interdit :* {sentence} Voir {rule}."
  boarding.step.slain: "{models} {models, plural, one {est détruite} other {sont détruites}}."
  boarding.step.go_to: >-
    {stage, select, over {la bataille prend fin} start-of-battle {le déploiement prend fin}
    deployment {le déploiement prend fin} other {on passe à la {phase} de {who}, au round {round}}}
  boarding.step.stratagem: "{who} utilise {card}"
  boarding.step.deploy: "{it} {it, plural, one {est} other {sont}} placé{it.ending}"
  boarding.step.deep_strike: "{it} arrive{it.verb-ending} en Frappe en Profondeur"
  boarding.step.move: "{it} se déplace{it.verb-ending}"
  boarding.step.advance: "{it} Avance{it.verb-ending}"
  boarding.step.fall_back: "{it} {it, plural, one {Bat} other {Battent}} en Retraite"
  boarding.step.cross: "{it} emprunte{it.verb-ending} le passage"
  boarding.step.operate: >-
    {it} {failed, select, true {échoue{it.verb-ending} à actionner} other {actionne{it.verb-ending}}}
    l’Écoutille
  boarding.step.manoeuvre: "{it} exécute{it.verb-ending} {card}"
  boarding.step.shoot: "{it} tire{it.verb-ending} sur {targets}"
  boarding.step.overwatch: "{it} tire{it.verb-ending} en État d’Alerte sur {targets}"
  boarding.step.declare_charge: "{it} déclare{it.verb-ending} une charge contre {targets}"
  boarding.step.charge: >-
    {it} {failed, select, true {échoue{it.verb-ending} à charger} other {charge{it.verb-ending}}}{targets,
    select, none {} other { {targets}}}
  boarding.step.fight: >-
    {it} {it, plural, one {combat} other {combattent}}{targets, select, none {} other { {targets}}}
  boarding.step.pile_in: "{it} {it, plural, one {fait} other {font}} un mouvement d’Engagement"
  boarding.step.bring_back: "{it} récupère{it.verb-ending} des figurines détruites"
  boarding.step.consolidate: "{it} consolide{it.verb-ending}"
  boarding.step.battle_shock: "{it} {it, plural, one {fait} other {font}} un test d’Ébranlement"
  boarding.step.roll: "{it} {it, plural, one {fait} other {font}} {roll}"
  boarding.step.reroll: "{it} le relance{it.verb-ending}"
  boarding.claim.cp: "{who} a {n} PC"
  boarding.claim.vp: "{who} a {n} PdV"
  boarding.claim.winner: >-
    {side, select, attacker {l’Attaquant a} defender {le Défenseur a} other {personne n’a}} gagné
  boarding.claim.control: >-
    {side, select, attacker {l’Attaquant} defender {le Défenseur} other {personne ne}} contrôle {it}
  boarding.claim.ability: >-
    {it} {has, select, true {possède{it.verb-ending}} other {ne possède{it.verb-ending} pas}}
    {ability}
  boarding.claim.wounds: >-
    {it} {n, plural, =0 {{it, plural, one {est} other {sont}} détruit{it.ending}}
    other {{it, plural, one {a} other {ont}} encore {n, plural, one {# Point} other {# Points}} de Vie}}
  boarding.claim.hit: "{attacker} touche {target} avec une probabilité de {value}"
  boarding.claim.wound: une touche portée par {attacker} blesse {target} avec une probabilité de {value}
  boarding.claim.unsaved: "{target} rate sa sauvegarde contre {attacker} avec une probabilité de {value}"
  boarding.claim.damage: les dégâts moyens infligés par {attacker} à {target} sont de {value}
  boarding.claim.cover: >-
    {target} {value, select, true {a} other {n’a pas}} le Bénéfice du Couvert contre {attacker}
  boarding.claim.named-ability: >-
    l’aptitude {name}
