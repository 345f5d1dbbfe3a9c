"""The mission as a playtest plays it, and how that falls short of the mission as written."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from textwrap import wrap
from typing import Any, Self

from deckwright.core.context import Context
from deckwright.core.english import counted
from deckwright.core.playtests.trial import Request, WrongRequest
from deckwright.core.reports import TextLine, Toned
from deckwright.core.rich import plain
from deckwright.gears.bots.stand_ins import StandIn, kit_with_stand_ins
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.decks import as_ranges
from deckwright.gears.documents.mission import Mission
from deckwright.gears.documents.order import Order
from deckwright.gears.engine.kit import Kit

NOTICE = (
    "This measures a bot, not people. Use it to compare versions of a mission and numbers of "
    "players, then try the mission at a table."
)
_STAND_INS = "Our stand-ins played, so these figures compare versions and do not predict a table:"
_OTHERS = "Pick others under `stand_ins`, or enter your own: deckwright new pack --for retail-box"
_SORTS = {
    "gears/enemy": "Enemies",
    "gears/tile": "Tiles",
    "gears/ai": "AI cards",
    "gears/cog": "COGs",
    "gears/weapon": "Weapons",
    "gears/order": "Orders",
}
_WIDTH = 88


@dataclass(frozen=True)
class Subject:
    mission: Mission
    name: str
    stage_names: Sequence[str]
    kit: Kit
    stand_ins: Sequence[StandIn]

    @classmethod
    def of(cls, mission: Mission, context: Context) -> Self:
        kit, stand_ins = context.derive(kit_with_stand_ins, mission)
        languages = context.pack.languages
        words = context.words("en" if "en" in languages else languages[0])
        stage_names = [plain(words.text(stage.name)) for stage in mission.stages]
        return cls(mission, plain(words.title(mission)), stage_names, kit, stand_ins)

    def at(self, difficulty: str | None) -> Self:
        """At the difficulty asked for, which its name then tells."""
        try:
            kit = self.kit.at(difficulty)
        except LookupError as error:
            raise WrongRequest(str(error)) from None
        name = f"{self.name} ({kit.difficulty.id})" if kit.difficulty else self.name
        return replace(self, name=name, kit=kit)

    def heading(self, request: Request) -> dict[str, Any]:
        """What the JSON of a playtest and of a replay starts with."""
        difficulty = self.kit.difficulty
        return {
            "stand_ins": [
                {"kind": ours.kind, "stand_in": ours.id, "for": part.id if part else None}
                for ours, part in self.stand_ins
            ],
            "left_out": [
                {"document": document, "file": request.file_name(span.file), "line": span.line}
                for document, span in self.kit.left_out
            ],
            "notice": NOTICE,
            "mission": request.mission,
            "bot": request.bot,
            "difficulty": str(difficulty.id) if difficulty else None,
        }

    def caveats(self, request: Request) -> list[TextLine]:
        return [*self._stand_ins(), *self._left_out(request)]

    def _stand_ins(self) -> Iterator[TextLine]:
        if not self.stand_ins:
            return
        yield [Toned(_STAND_INS, "warning")]
        for kind, sort in _SORTS.items():
            if of_kind := [one for one in self.stand_ins if one.document.kind == kind]:
                for row, line in enumerate(
                    wrap(_cast_list(of_kind), _WIDTH, break_on_hyphens=False)
                ):
                    yield f"  {'' if row else sort:<10}{line}"
        yield _OTHERS
        yield ""

    def _left_out(self, request: Request) -> Iterator[TextLine]:
        if rules := self.kit.left_out:
            were = "was" if len(rules) == 1 else "were"
            count = f"{counted(len(rules), 'text-only rule')} {were}"
            warning = f"{count} left out, so this is not quite the mission as written:"
            yield [Toned(warning, "warning")]
            for document, span in rules:
                yield f"  {document} ({request.file_name(span.file)}:{span.line})"
            yield ""


def _cast_list(stand_ins: Sequence[StandIn]) -> str:
    """Of one kind. AI cards follow their enemy's stand-in, so their numbers say enough."""
    parts = [one.listed for one in stand_ins if one.listed]
    if numbers := [one.number for one in parts if isinstance(one, AiCard) and one.number]:
        unnumbered = [str(one.id) for one in parts if not getattr(one, "number", None)]
        return ", ".join([*as_ranges(numbers), *unnumbered])
    whole_deck = [str(ours.id) for ours, part in stand_ins if not part]
    if not parts and isinstance(stand_ins[0].document, Order):
        return "the starter set's deck"
    roles = [f"{ours.id} as {part.id}" for ours, part in stand_ins if part]
    return ", ".join([*roles, *whole_deck])
