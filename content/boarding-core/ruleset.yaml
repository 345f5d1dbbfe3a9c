# Every field's default is the 2023 rule.
kind: boarding/ruleset
id: ruleset
name:
  en: 2023 rules
  fr: Règles de 2023
