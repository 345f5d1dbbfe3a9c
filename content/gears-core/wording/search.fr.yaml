kind: common/phrasebook
id: gears-search-fr
language: fr
phrases:
  site.search.synonyms.gears: >-
    LdV, LoS, ligne de tir > ligne de vue; recharger, balle, chargeur, cartouche, reload > munition;
    tirer, tir, frapper > attaque; vie, PV, points de vie, santé > santé, blessure; spawn,
    apparaître, arriver, renfort > apparition; interrompre, overwatch, garde, réagir > observation,
    réaction; éviter > esquive; dés noirs > dés d’attaque; dés rouges, armure, sauvegarde > dés de
    défense; récupérer, butin, prendre > ramasser; inventaire > porter des armes; accompagner,
    ensemble > suivre; soigner, guérir, piocher > soins, piocher; jeter > lancer; explorer, niveau
    suivant > porte, explorer; abri, abriter > couvert; but > objectif; ennemi, locuste
