kind: common/rule-group
id: rules-stratagems
name:
  en: Stratagems and Leaders
  fr: Stratagèmes et Meneurs
game: boarding
order: 100
---
kind: common/rule
id: rule-stratagems
name:
  en: Which stratagems you have
  fr: Les Stratagèmes disponibles
group: rules-stratagems
summary:
  en: Use only Boarding Actions stratagems. They work on Battle-shocked units too.
  fr: >-
    N’utilisez que les Stratagèmes d’Actions d’Abordage. Ils peuvent aussi cibler des unités
    Ébranlées.
body:
  - text:
      en: >-
        Leave your Codex or Index detachment at home: its rules, stratagems and enhancements are not
        used. Every player has the four below. A mission, or a faction’s own Boarding Actions rules,
        may add others.
      fr: >-
        Oubliez le détachement de votre Codex ou de votre Index : ses règles, Stratagèmes et
        Optimisations ne servent pas. Chaque joueur dispose des quatre ci-dessous. Une mission, ou
        les règles d’Actions d’Abordage d’une faction, peuvent en ajouter.
  - show: [command-re-roll, insane-bravery, counter-offensive, battlefield-command]
---
kind: common/rule
id: rule-using-stratagems
name:
  en: Using a stratagem
  fr: Utiliser un Stratagème
group: rules-stratagems
summary:
  en: Pay its CP at the moment that its card names. You may use each stratagem once a phase.
  fr: >-
    Payez ses PC au moment indiqué sur sa carte. Vous ne pouvez utiliser chaque Stratagème qu’une
    fois par phase.
body:
  - items:
      - en: You need enough [[rule-command-points|CP]], and a target that fits the card.
        fr: Il vous faut assez de [[rule-command-points|PC]] et une cible conforme à la carte.
      - en: >-
          You may use several different stratagems in one phase, and your opponent’s uses do not
          count against yours.
        fr: >-
          Vous pouvez utiliser plusieurs Stratagèmes différents à la même phase, et ceux de votre
          adversaire ne comptent pas pour vous.
      - en: >-
          Some cards are limited further: to a mission, a side or a faction, or to once a turn,
          round or battle.
        fr: >-
          Certaines cartes ont d’autres limites : une mission, un camp, une faction, ou une fois par
          tour, par round ou par bataille.
---
kind: common/rule
id: rule-leaders
name:
  en: Leaders
  fr: Meneurs
group: rules-stratagems
summary:
  en: >-
    A Leader never joins a unit. To pass on one of its “while leading” abilities, use Battlefield
    Command on one of its usual Bodyguard units, 6″ away at most.
  fr: >-
    Un Meneur ne rejoint jamais d’unité. Pour transmettre l’une de ses aptitudes de Meneur, utilisez
    Ordre de Terrain sur une unité à 6″ ou moins qu’il pourrait normalement rejoindre.
body:
  - items:
      - en: The Leader moves, shoots, fights and is targeted as a unit by itself.
        fr: Le Meneur se déplace, tire, combat et se fait cibler comme une unité à part entière.
      - en: >-
          [[battlefield-command]] gives one ability to one unit, until your next Command phase
          starts. The Leader does not benefit from it.
        fr: >-
          [[battlefield-command]] confère une aptitude à une unité, jusqu’au début de votre
          prochaine phase de Commandement. Le Meneur lui-même n’en profite pas.
      - en: The 6″ matter only when you give the order. After that, the two may go their own ways.
        fr: >-
          Les 6″ ne comptent qu’au moment de donner l’ordre. Ensuite, chacun peut aller de son côté.
  - show: diagram-lasting-order
