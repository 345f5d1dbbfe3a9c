kind: common/phrasebook
id: print-fr
language: fr
phrases:
  print.cards: "{pack} : cartes de {width} × {height} mm"
  print.continues-over: "**Suite au verso ▶**"
  print.continues-next: "**1/2 ▶**"
  print.continued: "**2/2**"
  print.note.none: Imprimez en taille réelle (100 %).
  print.note.long-edge: Imprimez en taille réelle (100 %), recto verso, reliure sur le bord long.
  print.note.short-edge: Imprimez en taille réelle (100 %), recto verso, reliure sur le bord court.
  print.note.fold: Imprimez en taille réelle (100 %). Pliez sur les pointillés, collez, puis découpez.

  print.calibration.title: Aligner les versos
  print.calibration.print: >-
    Imprimez cette feuille recto verso, en taille réelle (100 %), reliure sur le bord
    {edge, select, long-edge {long} other {court}}.
  print.calibration.look: Regardez-la par transparence, les graduations vers vous.
  print.calibration.read: Lisez chaque graduation là où le trait de l’autre face la croise.
  print.calibration.build: "Relancez la génération avec ces deux nombres : **{flag}**"
  print.calibration.ruler: Ce trait mesure 100 mm.

  print.booklet.title: "{pack} : livret"
  print.booklet.contents: Sommaire
  print.booklet.page: "p. "
  print.booklet.by: Par {authors}
  print.booklet.licence: "Licence : {licence}"

  print.tile: Rangée {row} sur {rows}, colonne {column} sur {columns}. Coupez sur les pointillés et assemblez.
  print.true-size: "Imprimez en taille réelle (100 %). Cette barre mesure 50 mm :"
  print.tally.round: R{number}
  print.tally.end: Fin
  print.tally.total: Total cumulé
  print.tally.start: Au départ
  print.tally.cap: "{cap} {unit} au plus"
  print.tally.times: "{count} fois au plus par case"
  print.tally.taken: pris à l’autre camp
  print.tally.one-of: une seule de ces lignes
  print.tally.uncapped: en plus du plafond
  print.tally.counter: "{name} (au départ : {start} ; par round : {gain.signed})"
