kind: common/phrasebook
id: boarding-search-fr
language: fr
phrases:
  site.search.synonyms.boarding: >-
    LdV, LoS, ligne de tir > ligne de vue; mêlée, corps à corps, CàC, close > combat, mêlée, engagé;
    escouade > unité; armée, liste > patrouille, feuille d’armée; strat > stratagème; relique,
    amélioration > optimisation; renfort > réserve; FeP, téléportation, téléporter > frappe en
    profondeur; tir de réaction, tir de contre-charge, vigilance > état d’alerte; réacteur, ailes,
    sauter > vol; mortier, artillerie > tir indirect; attacher, rattacher, rejoindre, rejoint, mener
    > rejoint, meneur; primaire, scorer, score > marquer des points; tour > round; tenir, capturer,
    prendre, contester > contrôler; cohérence, écart > cohésion; déployer, déploie, déploiement,
    placer; résister, bloquer, forcer, retenir > résister, disputée; perte, retirer, allouer >
    encaisse, allouer; général > seigneur de guerre; handicap, moins de points > outsider; décor,
    cloison, paroi, mur; table, carte > plateau, plan; svg > sauvegarde; objectif, pion; gagner,
    vainqueur > marquer des points; ordre des phases, ordre du tour, tour de jeu > round de
    bataille; frapper, taper > combattre; assault > assaut; blast > déflagration; heavy > lourd;
    lethal > touches fatales; rapid fire > tir rapide; twin-linked > jumelé; pile in > mise au
    contact; fights first > combat en premier; cover > couvert; hit > touche; wound > blessure; save
    > sauvegarde; range > portée
