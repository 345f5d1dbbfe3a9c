kind: common/phrasebook
id: search-fr
language: fr
phrases:
  site.search.plurals: s> x> aux>al aux>ail
  site.search.endings: >-
    e> er> ez> ent> ant> ante> ons> ee> ait> aient> era> eront> ement> ation> ition> ure> eur> age>
    ir> i> ie> it> issez> issent> re> u> ue> elle>el ive>if
  site.search.ignored: >-
    a ai alors as au aussi aux avec avez avoir avons c ca ce cela ces cet cette chez combien comment
    d dans de des doit doivent dois donc droit du elle elles en encore es est et etre faire fais
    fait faut fonctionne font il ils j je jusqu l la le les leur leurs lorsqu lorsque lui m ma mais
    marche me mes moi mon n ne nos notre nous on ont ou par pas passe peut peuvent peux possible
    pour pourquoi pouvez pouvons puis puisqu qu quand que quel quelle quelles quels qui quoi regle s
    sa se sert ses si signifie son sont suis sur t ta te tes ton tu un une veut veux vos votre vous y
  site.search.synonyms: >-
    fusil, flingue > arme; voir, vois, voit, voient, vu, vue, visible; tuer, tue, mourir, meurt,
    mort, éliminer > tuer, détruire, détruit; dégât, dommage, blessure; loin, près > distance,
    portée; bouger, déplacer, mouvement, marcher; traverser, franchir, à travers, passer;
    adversaire, ennemi, adverse; ami, allié, coéquipier, équipier, camarade, propre; ouvrir, ouvre,
    ouvert; commencer, début, départ; installer, installation, préparer > mise en place; max,
    maximum, limite; égalité, ex aequo, match nul; gagner, victoire, gagnant; perdre, perd, défaite;
    partie > partie, bataille; jet, lancer, dé; deux fois, plusieurs fois > une fois, deux fois;
    transporter, porter; symbole, icône; plus de, à court, manque, pas assez > manquer, épuisé,
    reste; fig, figs, mini > figurine; choisir, sélectionner; coût, coûter, payer, dépenser;
    bloquer, empêcher, arrêter; taille, grand, gros; cacher > couvert, caché; prendre, prend,
    prenez, prends; hors de portée, trop loin > au-delà de la portée; solo, seul > un joueur
