kind: boarding/blank-roster
id: blank-roster
name:
  en: Boarding Patrol roster
  fr: Feuille d’Armée
rows: 12
