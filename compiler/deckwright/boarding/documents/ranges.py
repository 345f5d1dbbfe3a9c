"""A run of whole numbers as players write it: `3`, `4+` or `2-4`."""

import re
from typing import Self

from deckwright.core.fields import Verbatim
from deckwright.core.reading import Reading, wrong_value
from deckwright.core.spelling import plain_typing

_RANGE = re.compile(r"([0-9]{1,5})(?:\s*(\+)|\s*-\s*([0-9]{1,5}))?")


class Range(Verbatim):
    """One number, a number or more, or two numbers and those between."""

    __slots__ = ("high", "low")
    low: int
    high: int | None  # None for no upper end

    @classmethod
    def read(cls, value: str, reading: Reading) -> Self:
        typed = plain_typing(value)
        match = _RANGE.fullmatch(typed)
        if not match or (match[3] and int(match[3]) < int(match[1])):
            problem = f"`{typed[:40]}` is not a number or a run of numbers"
            raise wrong_value(value, problem, "write it like `3`, `4+` or `2-4`")
        numbers = cls.like(value, typed)
        numbers.low = int(match[1])
        numbers.high = None if match[2] else int(match[3] or match[1])
        return numbers

    @classmethod
    def of(cls, text: str) -> Self:
        return cls.read(text, Reading())

    def has(self, number: int) -> bool:
        return self.low <= number and (self.high is None or number <= self.high)

    @property
    def shape(self) -> str:
        """Which case of a phrase says it."""
        return "from" if self.high is None else "exactly" if self.high == self.low else "between"
