"""A roll to make, such as `3+`, is easily typed as a bonus, `+3`."""

from pydantic import BeforeValidator, ValidationInfo

from deckwright.core import codes
from deckwright.core.located import span_of
from deckwright.core.reading import Reading


def _warn_of_bonus(value: object, info: ValidationInfo) -> object:
    if isinstance(value, str) and value.startswith("+") and (figure := value.strip("+ ")).isdigit():
        Reading.of(info).warnings.append(codes.BONUS_FOR_ROLL.at(span_of(value), figure=figure))
    return value


NOT_A_BONUS = BeforeValidator(_warn_of_bonus)
