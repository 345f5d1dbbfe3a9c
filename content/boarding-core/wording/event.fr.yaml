kind: common/phrasebook
id: event-fr
language: fr
phrases:
  boarding.event.sets: Sets de terrain
  boarding.event.pieces: Sur la table
  boarding.event.boards: Plateaux
  boarding.event.markers: Pions d’objectif
  boarding.event.note: Les plateaux et les pièces viennent des sets ; leur détail sert au club qui met son décor en commun.

  boarding.token.secured: Sécurisé
  boarding.token.overwatch: État d’Alerte
  boarding.token.set-to-defend: Défense préparée
