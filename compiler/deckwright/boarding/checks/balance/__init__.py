"""How a mission's map treats each side: the balance report, and the faults that it proves."""
