"""Everything that the log can record, one class each. Stages and levels count from 1.

Like decisions they are not frozen, since a game makes thousands and freezing triples the cost.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal

from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.location import Equipment
from deckwright.gears.engine.kit import Card, EnemyCard, LocationCard, OrderCard, WeaponCard
from deckwright.gears.engine.pieces import FigureId, Spot
from deckwright.gears.vocabulary.touches import Modifies
from deckwright.gears.vocabulary.world import Until

Result = Literal["won", "lost", "stalled"]

_UNTIL = {
    "end-of-turn": "end of the turn",
    "next-turn": "active player's next turn",
    "end-of-stage": "end of the stage",
    "end-of-game": "end of the game",
}


@dataclass
class Happening:
    says: ClassVar[str]

    def template(self) -> str:
        """Its line in a replay, with its fields in braces."""
        return self.says


@dataclass
class TurnBegan(Happening):
    says = "{cog}'s turn; cards in hand: {cards}"
    cog: FigureId
    cards: int


@dataclass
class StageBegan(Happening):
    says = "Stage {stage} begins"
    stage: int


@dataclass
class ObjectiveMet(Happening):
    says = "The objective of stage {stage} is met"
    stage: int


@dataclass
class GameEnded(Happening):
    says = "The game is {result}"
    result: Result


@dataclass
class Drew(Happening):
    says = "{cog} draws {cards}"
    cog: FigureId
    cards: tuple[OrderCard, ...]


@dataclass
class Played(Happening):
    says = "{cog} plays {card} for its {use}"
    cog: FigureId
    card: OrderCard
    use: Literal["actions", "move", "attack"]


@dataclass
class Moved(Happening):
    figure: FigureId
    start: Spot
    spot: Spot
    through: tuple[Spot, ...] = ()  # the areas between, by a shortest way

    def template(self) -> str:
        return "{figure} moves to {spot} from {start}" + ", by {through}" * bool(self.through)


@dataclass
class Followed(Happening):
    says = "{cog} follows to {spot} from {start}, behind {leader}, discarding {card}"
    cog: FigureId
    leader: FigureId
    card: OrderCard
    start: Spot
    spot: Spot


@dataclass
class Detoured(Happening):
    says = "{cog} has gone round by {spot}"
    cog: FigureId
    spot: Spot


@dataclass
class Placed(Happening):
    says = "{figure} is placed in {spot}"
    figure: FigureId
    spot: Spot


@dataclass
class TookCover(Happening):
    says = "{enemy} takes {spot}"
    enemy: FigureId
    spot: Spot


@dataclass
class Guarded(Happening):
    says = "{cog} guards, discarding {card}"
    cog: FigureId
    card: OrderCard


@dataclass
class Dodged(Happening):
    says = "{cog} dodges, discarding {card}"
    cog: FigureId
    card: OrderCard


@dataclass
class PaidForSpecial(Happening):
    says = "{cog} discards {card} for a special action"
    cog: FigureId
    card: OrderCard


@dataclass
class Revived(Happening):
    says = "{cog} revives {ally}"
    cog: FigureId
    ally: FigureId


@dataclass
class UsedEquipment(Happening):
    says = "{cog} uses the {equipment} equipment of {location}"
    cog: FigureId
    equipment: Equipment | None
    location: LocationCard


@dataclass
class TookWeapon(Happening):
    says = "{cog} takes the {weapon} with {ammo} ammo"
    cog: FigureId
    weapon: WeaponCard
    ammo: int


@dataclass
class DiscardedWeapon(Happening):
    says = "{cog} discards the {weapon}"
    cog: FigureId
    weapon: WeaponCard


@dataclass
class AmmoChanged(Happening):
    says = "{cog}'s {weapon} now has {ammo} ammo"
    cog: FigureId
    weapon: WeaponCard
    ammo: int  # what it has now


@dataclass
class Attacked(Happening):
    attacker: FigureId
    target: FigureId | Spot  # a grenade's is an area
    weapon: WeaponCard | None  # None for an enemy
    overkill: bool
    ammo: int | None = None  # what the weapon has left

    def template(self) -> str:
        if self.weapon is None:
            return "{attacker} attacks {target}"
        is_a_choice = self.overkill and isinstance(self.target, FigureId)
        how = " (overkill)" * is_a_choice
        return "{attacker} attacks {target} with the {weapon}" + how + "; ammo left: {ammo}"


@dataclass
class Rolled(Happening):
    says = "Attack dice: {dice}; wounds: {wounds}; omens: {omens}"
    dice: int
    wounds: int
    omens: int


@dataclass
class OmenAdded(Happening):
    says = "An omen adds {wounds}"
    wounds: int


@dataclass
class Defended(Happening):
    says = "{victim}'s defence dice: {defence}; shields: {shields}; wounds taken: {dealt}"
    attacker: FigureId
    victim: FigureId
    attack: int
    defence: int
    wounds: int  # with those that omens added
    omens: int
    shields: int
    dealt: int
    attacker_at: Spot
    victim_at: Spot


@dataclass
class CogWounded(Happening):
    says = "{cog} is wounded; cards left: {cards}; discarded: {lost}"
    cog: FigureId
    cards: int
    lost: tuple[OrderCard, ...]
    by: FigureId | None  # the enemy to blame


@dataclass
class EscortWounded(Happening):
    says = "{escort} is wounded; health left: {health}"
    escort: FigureId
    health: int
    by: FigureId | None


@dataclass
class Fell(Happening):
    cog: FigureId
    lost: tuple[OrderCard, ...]
    by: FigureId | None

    def template(self) -> str:
        return "{cog} is bleeding out" + "; discarded: {lost}" * bool(self.lost)


@dataclass
class Granted(Happening):
    figure: FigureId | None  # None for the whole game
    change: Modifies
    until: Until

    def template(self) -> str:
        who = "Everyone" if self.figure is None else "{figure}"
        amount = "" if self.change.amount is None else f" {self.change.amount:+}"
        amount += f" of {self.change.only}" if self.change.only else ""
        return (
            f"{who}: {self.change.stat.replace('_', ' ')}{amount}, until the {_UNTIL[self.until]}"
        )


@dataclass
class AiDeckShuffled(Happening):
    says = "The AI deck is shuffled; cards: {cards}"
    cards: int


@dataclass
class AiCardDrawn(Happening):
    says = "AI card: {card}"
    card: Card[AiCard]


@dataclass
class Spawned(Happening):
    says = "{enemy} spawns in {spot}"
    enemy: FigureId
    spot: Spot


@dataclass
class EnemyWounded(Happening):
    says = "{enemy} is wounded; its health is now {health}"
    enemy: FigureId
    health: int


@dataclass
class Healed(Happening):
    says = "{enemy} heals"
    enemy: FigureId


@dataclass
class Removed(Happening):
    says = "{enemy} leaves the map"
    enemy: FigureId


@dataclass
class Killed(Happening):
    says = "{enemy} is killed"
    enemy: FigureId


@dataclass
class DroppedWeapon(Happening):
    says = "{enemy} drops its {weapon}"
    enemy: FigureId
    weapon: WeaponCard


@dataclass
class WeaponRemoved(Happening):
    says = "The dropped {weapon} in {spot} is removed"
    weapon: WeaponCard
    spot: Spot


@dataclass
class OmenTriggered(Happening):
    says = "{enemy} uses its omen ability"
    enemy: FigureId


@dataclass
class Refreshed(Happening):
    says = "The equipment of {location} can be used again"
    location: LocationCard


@dataclass
class EnemySwapped(Happening):
    says = "Enemy {letter} is now {enemy}"
    letter: str  # as printed: a capital
    enemy: EnemyCard


@dataclass
class HoleOpened(Happening):
    says = "An emergence hole opens in {spot}"
    spot: Spot


@dataclass
class HoleSealed(Happening):
    says = "The emergence hole in {spot} is sealed"
    spot: Spot


@dataclass
class TokensPlaced(Happening):
    says = "Tokens placed in {spot}: {tokens}"
    spot: Spot
    tokens: int


@dataclass
class TokensGained(Happening):
    says = "Tokens held by the team: {held}"
    held: int


@dataclass
class EscortMoved(Happening):
    says = "The escort is in {spot}"
    spot: Spot


@dataclass
class Unlocked(Happening):
    says = "Level {level} is unlocked"
    level: int


@dataclass
class Explored(Happening):
    says = "{cog} explores the door"
    cog: FigureId


@dataclass
class Joined(Happening):
    says = "That door opens onto level {level}"
    level: int


@dataclass
class LevelBuilt(Happening):
    says = "Level {level} is built: {locations}"
    level: int
    locations: tuple[LocationCard, ...]


@dataclass
class TilePlaced(Happening):
    says = "{location} is added to the map"
    location: LocationCard
