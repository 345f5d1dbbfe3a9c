kind: gears/box
id: starter-box
name:
  en: The Brinewell box
  fr: La boîte de Puits-Salé
text:
  en: >-
    Brinewell dug salt for three hundred years, until the miners broke into something else’s
    tunnels. Four soldiers were left behind when the town was cleared. This set holds all that you
    need to play their three missions, except the dice.
  fr: >-
    Puits-Salé a extrait du sel pendant trois siècles, jusqu’au jour où les mineurs ont percé des
    galeries qui n’étaient pas les leurs. Quatre soldats sont restés en arrière lors de
    l’évacuation. Ce set contient tout le nécessaire pour jouer leurs trois missions, sauf les dés.
figures: {gnawer: 8, stalker: 6, mender: 3, breaker: 3}
