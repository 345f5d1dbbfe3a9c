kind: common/phrasebook
id: replay-fr
language: fr
phrases:
  boarding.replay.title: "{mission}, graine {seed}"
  boarding.replay.notice: Cette bataille a été jouée par des robots, non par des personnes.
  boarding.replay.left-out: "**Ignoré, car en texte seul :** {rules}."
  boarding.replay.key: >-
    Chaque figurine porte la lettre de son unité, cerclée de blanc chez le Défenseur. Un point jaune
    signale une blessure, et un contour pointillé l’Ébranlement. L’anneau d’un pion indique qui le
    tient : rouge et plein pour l’Attaquant, bleu et tireté pour le Défenseur.
  boarding.replay.army: "{roster}, {points} points{bot, select, random {, robot aléatoire} other {}}"
  boarding.replay.score: "{vp} PdV · {cp} PC"
  boarding.replay.models: "{left} sur {all}"
  boarding.replay.wounds: "{left} PV sur {all}"
  boarding.replay.absent: "{destroyed, select, true {détruite} other {en réserve}}"
  boarding.replay.shocked: Ébranlée
  boarding.replay.control.last-turn: Tour précédent
  boarding.replay.control.back: Étape précédente
  boarding.replay.control.play: Lecture
  boarding.replay.control.pause: Pause
  boarding.replay.control.next: Étape suivante
  boarding.replay.control.next-turn: Tour suivant
  boarding.replay.control.zoom: Suivre l’action
  boarding.replay.control.step: Étape
  boarding.replay.control.keys: >-
    **Clavier :** ← et → pour une étape, Page précédente et Page suivante pour un tour, Début, Fin,
    Espace pour la lecture et Z pour suivre l’action. Sur un écran tactile, balayez la carte.

  boarding.replay.before: Avant la bataille
  boarding.replay.after: Fin de la bataille
  boarding.replay.stage: >-
    {stage, select, deployment {Déploiement} end-of-turn {Fin du tour} other {Début de la bataille}}
  boarding.replay.turn: "Round {round} : {side, select, attacker {Attaquant} other {Défenseur}}"
  boarding.replay.result: >-
    **{side, select, attacker {L’Attaquant l’emporte} defender {Le Défenseur l’emporte}
    other {Égalité}}**, {high} PdV à {low}.
  boarding.replay.stalled: "**La bataille est bloquée :** {reason}."

  boarding.replay.unit: l’unité **{letter}** ({name})
  boarding.replay.distance: "{clause} de {inches}″"
  boarding.replay.attacked: >-
    {weapon}{times, plural, one {} other { ×#}} : {attacks, plural, one {# attaque}
    other {# attaques}}, {hits, plural, =0 {aucune touche} one {# touche} other {# touches}}{hits,
    plural, =0 {} other {, {wounds, plural, =0 {aucune blessure} one {# blessure}
    other {# blessures}}}}{wounds, plural, =0 {} other {, {unsaved, plural,
    =0 {aucune sauvegarde ratée} one {# sauvegarde ratée} other {# sauvegardes ratées}}}}
  boarding.replay.wounded: "{it} perd {wounds, plural, one {# Point} other {# Points}} de Vie"
  boarding.replay.mortal: >-
    {it} subit {wounds, plural, one {# blessure mortelle} other {# blessures mortelles}}
  boarding.replay.slain: >-
    {it} perd {models, plural, one {# figurine} other {# figurines}}{cause, select,
    hazardous { sur un test de Risque} deadly-demise { dans une Destruction Néfaste}
    desperate-escape { dans une Fuite Désespérée} coherency { faute de cohésion}
    reserves { faute d’être arrivée} other {}}
  boarding.replay.destroyed: "{it} est détruite"
  boarding.replay.picked: "{it} est choisi{it.ending}"
  boarding.replay.choice: le choix est « {option} »
  boarding.replay.no-foe: "{it} n’a plus personne à combattre"
  boarding.replay.failed: "{it} échoue"
  boarding.replay.rolled: "{it} {again, select, true {relance} other {fait}} {roll} : {total}"
  boarding.replay.roll-for-rule: le jet d’une règle donne {total}
  boarding.replay.tested: >-
    {it} obtient {total} à son test d’Ébranlement et {shocked, select, true {est Ébranlée}
    other {tient bon}}
  boarding.replay.stratagem: "{who} utilise *{card}*"
  boarding.replay.completed: "{it} achève *{card}*"
  boarding.replay.rule: >-
    la règle *{rule}* s’applique{side, select, attacker { pour l’Attaquant}
    defender { pour le Défenseur} other {}}
  boarding.replay.door: "{it} {open, select, true {s’ouvre} other {se ferme}}"
  boarding.replay.secured: "{who} sécurise {it}"
  boarding.replay.removed: "{it} est retiré{it.ending}"
  boarding.replay.scored: >-
    {who} {drain, select, true {prend **{vp} PdV** à l’adversaire}
    other {marque **{vp} PdV**}} : {line}
  boarding.replay.cp-withheld: "{who} ne gagne pas {cp} PC, au-delà de la limite par round"
  boarding.replay.state: "{it} {holds, select, true {est désormais} other {n’est plus}} {state}"
  boarding.replay.other: "{what}{about, select, none {} other { : {about}}}"
