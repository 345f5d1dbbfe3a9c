kind: common/phrasebook
id: scoring-fr
language: fr
phrases:
  boarding.rule.only-side: >-
    *{side, select, attacker {Attaquant} defender {Défenseur} other {Outsider}} uniquement.* {text}
  boarding.frame.deployment.name: Déploiement
  boarding.frame.deployment: >-
    À tour de rôle, en commençant par le Défenseur, placez une unité entièrement dans chacune de vos
    Zones d’Entrée.
  boarding.frame.must-start: >-
    {who} doit placer {warlord, select, true {l’unité de son Seigneur de Guerre} other {{units,
    plural, =1 {une unité} other {# unités}}{keyword, select, none {} other { {keyword}}}}}
    entièrement dans {region}
  boarding.frame.reserves.name: Réserves
  boarding.frame.reserves: >-
    Vos autres unités arrivent à la fin de votre phase de Mouvement, à raison d’une par Zone d’Entrée
    vide de votre camp.
  boarding.frame.pairs.name: Pions jumelés
  boarding.frame.pair: "{markers} sont jumelé{markers.ending}"
  boarding.frame.length.name: >-
    Durée
  boarding.frame.length: >-
    {rounds, plural, one {# round} other {# rounds}} de bataille. {first, select,
    attacker {L’Attaquant} defender {Le Défenseur} other {Tirez au dé : le gagnant}} joue le premier
    tour.
  boarding.frame.underdog.name: Outsider
  boarding.frame.underdog: >-
    Le joueur dont la Feuille d’Armée compte au moins {points, plural, one {# point} other {# points}}
    de moins est l’Outsider{cp, plural, =0 {} other { ; il commence avec # PC}}.
  boarding.score.vp: PdV
  boarding.score.cp: PC
  boarding.score.gain: marquez {vp} PdV
  boarding.score.drain: prenez {vp} PdV à votre adversaire
  boarding.score.conditional: >-
    {gain}{each, select, none {} other { pour {each}}}{tests, select, none {}
    other {{each, select, none {} other {,}} si {tests}}}
  boarding.score.table: >-
    {each, select, none {} other {pour {each}, }}{tests, select, none {} other {si {tests}, }}{drain,
    select, true {prenez à votre adversaire} other {marquez}} les PdV du premier cas qui
    s’applique : {rows}
  boarding.score.row: "{vp} PdV {tests, select, none {sinon} other {si {tests}}}"
  boarding.score.line: "{rounds, select, none {} other {pendant {rounds}, }}{moment}, {gain}"
  boarding.score.from-round: à partir du round de bataille {round}, {moment}, {gain}
  boarding.score.completed: >-
    chaque fois qu’une de vos unités accomplit « {manoeuvre} »
  boarding.score.most: (au plus {most} PdV par bataille)
  boarding.score.standard.name: Tenir les objectifs
  boarding.score.standard: >-
    {gain} par condition remplie : vous contrôlez au moins un pion d’objectif ; vous en contrôlez au
    moins deux ; vous en contrôlez plus que votre adversaire
  boarding.score.second-player-last: >-
    Au dernier round, le second joueur fait ce décompte à la fin de son tour.
  boarding.score.start.name: PdV de départ
  boarding.score.start: "{who} commence avec {vp} PdV"
  boarding.score.victory.name: Victoire
  boarding.score.victory: >-
    Un joueur a au plus {most} PdV{painted, plural, =0 {} other {, auxquels s’ajoutent # PdV si son
    armée est peinte}}. Le total le plus élevé l’emporte.
  boarding.score.painted: Armée peinte.
  boarding.score.label: >-
    {moment}{each, select, none {} other {, pour {each}}}{tests, select, none {}
    other { : {tests}}}{last, select, true {, si aucun cas précédent ne s’applique} other {}}
  boarding.rule.unnamed: >-
    Règle {number}
  boarding.score.unnamed: >-
    {vp, select, none {Autres PdV} other {{vp} PdV}}
