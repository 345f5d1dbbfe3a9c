kind: common/rule
id: rule-stratagems-2024
replaces: boarding-core:rule-stratagems
name:
  en: Which stratagems you have (2024)
  fr: Les Stratagèmes disponibles (2024)
group: rules-stratagems
summary:
  en: >-
    Use only the five Boarding Actions stratagems and those of your Boarding detachment. They work
    on Battle-shocked units too.
  fr: >-
    N’utilisez que les cinq Stratagèmes d’Actions d’Abordage et ceux de votre Détachement
    d’Abordage. Ils peuvent aussi cibler des unités Ébranlées.
body:
  - text:
      en: >-
        Your Codex or Index detachment is not used. Every player has the five below, and a mission
        may add others.
      fr: >-
        Le détachement de votre Codex ou de votre Index ne sert pas. Chaque joueur dispose des cinq
        ci-dessous, et une mission peut en ajouter.
  - show:
      - command-re-roll
      - insane-bravery
      - counter-offensive
      - battlefield-command
      - explosive-clearance
  - note:
      en: >-
        This follows a player’s summary of the 2024 book, and is
        [[rule-boarding-edition|unconfirmed]].
      fr: >-
        Ceci suit le résumé qu’un joueur a fait du livre de 2024, et n’est
        [[rule-boarding-edition|pas confirmé]].
---
kind: common/rule
id: rule-leaders-2024
replaces: boarding-core:rule-leaders
name:
  en: Leaders (2024)
  fr: Meneurs (2024)
group: rules-stratagems
summary:
  en: >-
    A Leader never joins a unit. As any phase starts or ends, Battlefield Command can pass one of
    its “while leading” abilities to one of its usual Bodyguard units, 6″ away at most.
  fr: >-
    Un Meneur ne rejoint jamais d’unité. Au début ou à la fin de n’importe quelle phase, Ordre de
    Terrain peut transmettre l’une de ses aptitudes de Meneur à une unité à 6″ ou moins qu’il
    pourrait normalement rejoindre.
body:
  - items:
      - en: >-
          The unit keeps the ability until your next Command phase starts, however far apart they
          move. Until then, it cannot be given [[battlefield-command]] again.
        fr: >-
          L’unité garde l’aptitude jusqu’au début de votre prochaine phase de Commandement, même
          s’ils s’éloignent. D’ici là, elle ne peut pas recevoir de nouvel [[battlefield-command]].
      - en: >-
          The Leader does not benefit from it. Any other ability that needs a unit to be led does
          nothing.
        fr: >-
          Le Meneur lui-même n’en profite pas. Toute autre aptitude qui exige qu’une unité soit
          menée reste sans effet.
  - note:
      en: >-
        This follows a player’s summary of the 2024 book, and is
        [[rule-boarding-edition|unconfirmed]].
      fr: >-
        Ceci suit le résumé qu’un joueur a fait du livre de 2024, et n’est
        [[rule-boarding-edition|pas confirmé]].
---
kind: common/rule
id: rule-patrol-2024
replaces: boarding-core:rule-patrol
name:
  en: The Boarding Patrol (2024)
  fr: La Patrouille d’Abordage (2024)
group: rules-mustering
summary:
  en: >-
    Your army is worth 500 points or less, shares one faction keyword, and takes one of that
    faction’s Boarding detachments.
  fr: >-
    Votre armée vaut 500 points au plus, partage un même mot-clé de faction, et prend l’un des
    Détachements d’Abordage de cette faction.
body:
  - steps:
      - en: >-
          Pick a faction and a **detachment**. It gives you a rule, usually two enhancements and
          four stratagems, and may add abilities to datasheets or take some away.
        fr: >-
          Choisissez une faction et un **Détachement**. Il vous donne une règle, en général deux
          Optimisations et quatre Stratagèmes, et peut ajouter ou retirer des aptitudes aux fiches
          techniques.
      - en: >-
          Take units from its [[rule-mustering-lists|mustering list]]. Some share a limit, and some
          are allowed only for each of another that you take.
        fr: >-
          Prenez des unités dans sa [[rule-mustering-lists|liste de rassemblement]]. Certaines
          partagent une même limite, et d’autres ne sont permises que pour chaque exemplaire d’une
          autre.
      - en: >-
          Name your [[rule-warlord|Warlord]], hand out [[rule-enhancements|enhancements]], and write
          it all on your [[rule-roster|roster]].
        fr: >-
          Désignez votre [[rule-warlord|Seigneur de Guerre]], attribuez les
          [[rule-enhancements|Optimisations]] et notez le tout sur votre [[rule-roster|Feuille
          d’Armée]].
  - note:
      en: >-
        This follows a player’s summary of the 2024 book, and is
        [[rule-boarding-edition|unconfirmed]].
      fr: >-
        Ceci suit le résumé qu’un joueur a fait du livre de 2024, et n’est
        [[rule-boarding-edition|pas confirmé]].
---
kind: common/rule
id: rule-enhancements-2024
replaces: boarding-core:rule-enhancements
name:
  en: Enhancements (2024)
  fr: Optimisations (2024)
group: rules-mustering
summary:
  en: >-
    Up to two CHARACTERS that are not EPIC HEROES may each have a different enhancement, at no cost.
  fr: >-
    Jusqu’à deux PERSONNAGES qui ne sont pas des HÉROS ÉPIQUES peuvent recevoir chacun une
    Optimisation différente, gratuitement.
body:
  - text:
      en: >-
        Choose from the six below and from your detachment’s. If one improves a weapon, note which
        on your [[rule-roster|roster]]. A [[trademark-weapon]] cannot be a Torrent weapon.
      fr: >-
        Choisissez parmi les six ci-dessous et celles de votre Détachement. Si l’une améliore une
        arme, notez laquelle sur votre [[rule-roster|Feuille d’Armée]]. Une [[trademark-weapon]] ne
        peut pas être une arme Torrent.
  - show:
      - superior-boarding-tactics
      - close-quarters-killer
      - peerless-leader
      - expert-breacher
      - personal-teleporter
      - trademark-weapon
  - note:
      en: >-
        This follows a player’s summary of the 2024 book, and is
        [[rule-boarding-edition|unconfirmed]].
      fr: >-
        Ceci suit le résumé qu’un joueur a fait du livre de 2024, et n’est
        [[rule-boarding-edition|pas confirmé]].
