kind: not yet decided
