"""Finds enemies that would spawn only while spawns are forbidden."""

from collections.abc import Iterator, Sequence

from deckwright.core.diagnostics import Diagnostic
from deckwright.core.fields import Ref
from deckwright.core.rich import Address
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Action, Term, touches_in
from deckwright.gears.checks import codes
from deckwright.gears.checks.outline import Site
from deckwright.gears.checks.reach import Reach
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.box import base_of
from deckwright.gears.documents.decks import ai_deck
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.fields import for_players
from deckwright.gears.documents.location import Location
from deckwright.gears.vocabulary import needs, touches
from deckwright.gears.vocabulary.needs import need_of
from deckwright.gears.vocabulary.touches import Modifies, Spawns, declared

_REPAIR = "spawn it before the ban begins, or forbid only the other enemies, each with `of`"


def forbidden_spawns(order: list[int], whole: Reach) -> Iterator[Diagnostic]:
    """The first objective that this makes impossible; failing that, each step that does nothing."""
    play, common = _Play(whole), whole.mission.rules_at(whole.difficulty)
    play.take(whole.set_up.do, ())
    play.lay([site for n in whole.mission.first_levels for site in whole.outline.levels[n - 1]], [])
    for index in order:
        stage, reach = whole.mission.stages[index], whole.up_to(index, order)
        play.play_stage((*common, *stage.rules), reach)
        for place, need in enumerate(map(need_of, stage.objective)):
            if isinstance(need, needs.Kills | needs.EnemyIn) and play.never_comes(need.enemy):
                name = (
                    f"`{need.enemy}`" if isinstance(need.enemy, Ref) else "the enemy that it needs"
                )
                problem = (
                    f"stage {index + 1} cannot end: {name} spawns only while that is forbidden"
                )
                span = stage.at("objective", place)
                yield codes.SPAWN_FORBIDDEN.at(span, problem=problem, repair=_REPAIR)
                return
        play.end_stage()
        play.take(stage.then, common)
    for step in play.dead_steps:
        problem = "this never spawns anything, since that is forbidden then"
        yield codes.SPAWN_FORBIDDEN.at(step.at(step.verb()), problem=problem, repair=_REPAIR)


class _Play:
    """Follows the bans that are certain, and notes every spawn that may get past them.

    An enemy goes by the address of its figures, so that a variant counts as its base.
    """

    def __init__(self, whole: Reach) -> None:
        self._whole, self._context = whole, whole.context
        self._letters = {key: [ref] for key, ref in whole.mission.enemies.by_letter.items()}
        self._lasting: list[tuple[Modifies, str]] = []  # each with its `until`
        self._in_the_deck: list[Ref] = list(whole.mission.enemies.by_letter.values())
        self._come: set[Address] = set()
        self._kept_out: set[Address] = set()
        self._steps: dict[int, tuple[Term, bool]] = {}  # by id: whether it ever works

    @property
    def dead_steps(self) -> list[Term]:
        return [step for step, works in self._steps.values() if not works]

    def never_comes(self, name: str) -> bool:
        wanted = self._come | self._kept_out if name == "any" else self._bases(name)
        return bool(wanted & self._kept_out) and not wanted & self._come

    def take(self, steps: Sequence[Action], in_force: Sequence[Rule]) -> None:
        """Steps that happen once, in order."""
        for step in steps:
            self._run(step, self._bans(in_force))
            touched = list(step.touches())
            for lasts in (one for one in touched if isinstance(one, touches.Lasts)):
                self._lasting += [(ban, lasts.until) for ban in _bans_among(touched)]

    def play_stage(self, rules: Sequence[Rule], reach: Reach) -> None:
        self._lasting = [one for one in self._lasting if one[1] in ("end-of-stage", "end-of-game")]
        bans = self._bans(rules)
        self._run(rules, bans)
        self.lay(reach.sites, bans, only_later=True)
        self._spawn_by_cards(reach, bans)

    def end_stage(self) -> None:
        self._lasting = [one for one in self._lasting if one[1] == "end-of-game"]

    def lay(self, sites: Sequence[Site], bans: list[Modifies], only_later: bool = False) -> None:
        outline = self._whole.outline
        first = [site for n in self._whole.mission.first_levels for site in outline.levels[n - 1]]
        for site in sites:
            if not (only_later and any(site is one for one in (*first, *outline.placed))):
                for letter in site.figures(self._whole.players):
                    self._spawn(letter, bans)

    def _run(self, value: object, bans: list[Modifies]) -> None:
        context, outline = self._context, self._whole.outline
        for swap in touches_in(value, touches.SwapsEnemy):
            self._letters.setdefault(swap.letter, []).append(swap.enemy)
            self._in_the_deck.append(swap.enemy)
        for step, spawn in declared(value, Spawns):
            if for_players(spawn.count, self._whole.players) and self._bases(spawn.enemy):
                _, worked = self._steps.get(id(step), (step, False))
                self._steps[id(step)] = step, self._spawn(spawn.enemy, bans) or worked
        for tile in touches_in(value, touches.PlacesTile):
            location = context.get(tile.location, Location)
            self.lay([site for site in outline.placed if site.location is location], bans)
        for built in touches_in(value, touches.BuildsLevel):
            self.lay(
                [site for level in outline.levels[built.level - 1 :][:1] for site in level], bans
            )

    def _spawn_by_cards(self, reach: Reach, bans: list[Modifies]) -> None:
        """An enemy's AI cards are in the deck once it has a letter, or can have been spawned."""
        enemies = [*self._in_the_deck, *map(str, self._come)]
        rebuilt = [n for deck in reach.touches(touches.RebuildsAiDeck) for n in deck.general]
        deck = ai_deck([*reach.mission.general_ai, *rebuilt], enemies, self._context)
        dealt = {card.address for card in deck}
        others = [one for one in self._context.all("gears/ai", AiCard) if one.address not in dealt]
        idle = {id(step) for step, _ in declared(others, Spawns)}
        spawns = [
            (step, touch) for step, touch in reach.cards.touches if isinstance(touch, Spawns)
        ] + list(declared([site.location for site in reach.sites], Spawns))
        for step, spawn in spawns:
            if id(step) not in idle:
                self._spawn(spawn.enemy, bans)
        for letter in self._letters if reach.cards.unknown else ():
            self._spawn(letter, bans)

    def _spawn(self, name: str, bans: list[Modifies]) -> bool:
        """Whether it can work."""
        bases = self._bases(name)
        come = {base for base in bases if not any(self._stops(ban, base) for ban in bans)}
        self._come |= come
        self._kept_out |= bases - come
        return bool(come)

    def _stops(self, ban: Modifies, base: Address) -> bool:
        if ban.only is None:
            return True
        # A ban on a variant, or on a letter that may have changed, is not certain to.
        meanings = self._meanings(ban.only)
        return len(meanings) == 1 and self._context.get(meanings[0], Enemy).address == base

    def _bans(self, in_force: Sequence[Rule]) -> list[Modifies]:
        always = [rule.apply for rule in in_force if not (rule.while_ or rule.for_each)]
        return [ban for ban, _ in self._lasting] + _bans_among([*touches_in(always, Modifies)])

    def _meanings(self, name: str) -> list[Ref]:
        return [name] if isinstance(name, Ref) else self._letters.get(name, [])

    def _bases(self, name: str) -> set[Address]:
        return {base_of(ref, self._context).address for ref in self._meanings(name)}


def _bans_among(touched: Sequence[object]) -> list[Modifies]:
    return [one for one in touched if isinstance(one, Modifies) and one.stat == "no_spawns"]
