kind: boarding/blank-roster
id: blank-roster
name:
  en: Blank roster
  fr: Feuille d’Armée vierge
