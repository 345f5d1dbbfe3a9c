"""What players of a mission would otherwise look up elsewhere: its pieces, and how they work."""

from collections.abc import Iterable, Iterator, Sequence

from deckwright.core.context import Context
from deckwright.core.fields import Ref
from deckwright.core.rich import Rich, capitalised, joined, plain, rich
from deckwright.core.rules.terms import touches_in
from deckwright.core.words import Words
from deckwright.gears.checks.outline import enemies_in, outline_of
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.box import is_retail
from deckwright.gears.documents.decks import ai_deck, as_ranges, cards_of
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.mission import Mission
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.drawing.icons import Icons
from deckwright.gears.publish.small_cards import equipment_text, location_name
from deckwright.gears.vocabulary import touches
from deckwright.gears.vocabulary.needs import Tokens, needs_in
from deckwright.gears.vocabulary.timings import Holder
from deckwright.gears.vocabulary.touches import declares
from deckwright.gears.vocabulary.voice import Voice

_REBUILDS = touches.RebuildsAiDeck, touches.SwapsEnemy


def by_number(cards: Sequence[AiCard], words: Words) -> Rich:
    """AI cards, and by name for one that has no number."""
    numbers = map(rich, as_ranges(card.number for card in cards if card.number))
    names = (words.link(card) for card in cards if not card.number)
    return joined([*numbers, *names], ", ") or rich("–")


class TableRules:
    def __init__(self, mission: Mission, context: Context, words: Words) -> None:
        self._mission, self._context, self._words = mission, context, words
        self._voice = Voice(Holder("mission", mission), context, words)
        self._locations = [site.location for site in outline_of(mission, context).sites]
        self._enemies = [context.get(ref, Enemy) for ref in enemies_in(mission, context)]

    def supplies(self) -> Iterator[Rich]:
        """Steps of set-up: the tokens, then the weapons."""
        say, mission = self._words.say, self._mission
        own = []
        if count := self._mission_tokens():
            own.append(say("gears.supply.tokens", count=count, token=self._own_name("token")))
        if declares(mission, touches.PlacesEscort):
            own.append(say("gears.supply.escort", escort=self._voice.mission_noun("escort")))
        yield joined([say("gears.setup.step.tokens", doors=mission.doors), *own])
        if weapons := joined(self._weapons()):
            yield say("gears.setup.step.weapons", steps=weapons)

    def reminders(self) -> Iterator[tuple[Rich, Rich]]:
        """Each under its name."""
        say, mission, noun = self._words.say, self._mission, self._voice.mission_noun
        if declares(mission, touches.PlacesEscort):
            escort = noun("escort")
            name = say("gears.reminder.escort", escort=escort)
            yield capitalised(name), say("gears.reminder.escort.text", escort=escort)
        if declares(mission, touches.PlacesTokens):
            name = say("gears.reminder.tokens", token=noun("token"))
            yield capitalised(name), say("gears.reminder.tokens.text", token=noun("token"))
        if equipment := joined(self._equipment(), "\n"):
            text = joined([say("gears.reminder.equipment.text"), equipment], "\n")
            yield say("gears.reminder.equipment"), text
        if declares(mission, *_REBUILDS):
            yield (
                say("gears.reminder.rebuild"),
                joined([self._rebuilding(), *self._rebuilt_decks()]),
            )

    def _own_name(self, thing: str) -> object:
        return self._voice.mission_noun(thing) if getattr(self._mission, thing) else None

    def _mission_tokens(self) -> int:
        """Enough for each step once, and for each objective, with any number of players."""
        mission = self._mission
        placed = sum(max(one.count) for one in touches_in(mission, touches.PlacesTokens))
        gained = sum(one.tokens for one in touches_in(mission, touches.GainsTokens))
        return max([placed + gained, *(max(need.count) for _, need in needs_in(mission, Tokens))])

    def _weapons(self) -> Iterator[Rich]:
        say, context = self._words.say, self._context
        sources = (self._mission, *self._locations)
        gifts = [gift.weapon for gift in touches_in(sources, touches.GivesWeapon)]
        crates = [one for one in self._locations if one.equipment == "weapon"]
        if crates or None in gifts:
            deck = [one for one in context.all("gears/weapon", Weapon) if one.special]
            is_the_boxs = any(is_retail(one, context) for one in self._locations)
            if deck or is_the_boxs:
                yield say("gears.supply.special", weapons=self._linked(deck), retail=is_the_boxs)
        named = [*filter(None, gifts), *filter(None, (enemy.drops for enemy in self._enemies))]
        if named:
            weapons = (context.get(ref, Weapon) for ref in named)
            yield say("gears.supply.named", weapons=self._linked(weapons))

    def _linked(self, weapons: Iterable[Weapon]) -> Rich:
        distinct = {weapon.address: weapon for weapon in weapons}
        return joined(map(self._words.link, distinct.values()), ", ")

    def _equipment(self) -> Iterator[Rich]:
        """Each effect once. Locations are named only where one sort has several."""
        context, words = self._context, self._words
        sorts: dict[str, dict[str, tuple[Rich, list[Rich]]]] = {}
        for location in self._locations:
            if location.equipment:
                text = equipment_text(location, context, words)
                effects = sorts.setdefault(location.equipment, {})
                _, names = effects.setdefault(plain(text), (text, []))
                names.append(location_name(location, context, words))
        for sort, effects in sorts.items():
            for text, names in effects.values():
                where = joined(names, ", ") if len(effects) > 1 else ()
                icon, name = Icons(context, words).text(sort), words.say(f"gears.equipment.{sort}")
                yield words.say(
                    "gears.reminder.equipment.sort", icon=icon, name=name, where=where, text=text
                )

    def _rebuilding(self) -> Rich:
        words, context = self._words, self._context
        each = (
            joined([words.link(enemy), by_number(cards, words)], "\u00a0")
            for enemy in self._enemies
            if (cards := cards_of(str(enemy.address), context))
        )
        general = ai_deck(self._mission.general_ai, (), context)
        return words.say(
            "gears.reminder.rebuild.text",
            general=by_number(general, words) if general else (),
            enemies=joined(each, " · "),
        )

    def _rebuilt_decks(self) -> Iterator[Rich]:
        """The deck after each stage that rebuilds it, where the stages alone decide that."""
        mission = self._mission
        plain_steps = [
            touch for stage in mission.stages for step in stage.then for touch in step.touches()
        ]
        certain = sum(isinstance(touch, _REBUILDS) for touch in plain_steps)
        anywhere = sum(len([*touches_in(mission, sort)]) for sort in _REBUILDS)
        has_jumps = any(stage.next for stage in mission.stages) or declares(mission, touches.GoesTo)
        if has_jumps or certain != anywhere:
            return
        letters: dict[str, Ref] = dict(mission.enemies.by_letter)
        general = mission.general_ai
        for number, stage in enumerate(mission.stages, 1):
            for swap in touches_in(stage.then, touches.SwapsEnemy):
                letters[swap.letter] = swap.enemy
            for deck in touches_in(stage.then, touches.RebuildsAiDeck):
                general = deck.general or general
            if declares(stage.then, *_REBUILDS):
                cards = by_number(ai_deck(general, letters.values(), self._context), self._words)
                yield self._words.say("gears.reminder.rebuild.after", stage=number, cards=cards)
