"""The rule grammar: its terms, checker, runner and wording. Games supply the verbs."""
