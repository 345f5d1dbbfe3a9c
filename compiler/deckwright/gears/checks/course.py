"""What one stage does to a later one: what it spends, forbids or fails to hand out.

`Reach` takes all that may happen. These need what must, so they look only at a mission whose
stages come in one order, and whose rules are all data.
"""

from collections import Counter
from collections.abc import Iterator

from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.english import listed
from deckwright.core.fields import Ref
from deckwright.core.model import walk
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import touches_in
from deckwright.gears.checks import codes
from deckwright.gears.checks.bans import forbidden_spawns
from deckwright.gears.checks.outline import Outline
from deckwright.gears.checks.players import report_once
from deckwright.gears.checks.reach import Reach, cards_in
from deckwright.gears.documents.cog import Cog
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.fields import for_players
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Difficulty, Mission
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.vocabulary import needs, touches
from deckwright.gears.vocabulary.filters import EnemyFilter
from deckwright.gears.vocabulary.needs import need_of


def check_course(mission: Mission, outline: Outline, context: Context) -> None:
    cards, order = context.derive(cards_in, mission), _order(mission)

    def problems(players: int, difficulty: Difficulty | None) -> Iterator[Diagnostic]:
        whole = Reach(mission, outline, cards, players, context, difficulty, {*order}, {*order})
        if not whole.is_unknown and not any(whole.touches(touches.GoesTo)):
            yield from _spent_equipment(order, whole)
            yield from forbidden_spawns(order, whole)
            yield from _unarmed(order, whole)

    report_once(mission, context, problems)


def _order(mission: Mission) -> list[int]:
    order, index = [], 0
    while index < len(mission.stages) and index not in order:
        order.append(index)
        index = mission.stage_after(index)
    return order


def _spent_equipment(order: list[int], whole: Reach) -> Iterator[Diagnostic]:
    """Uses count within a stage, so no two stages can share one."""
    users: dict[object, list[int]] = {}  # stages, by the Location and by the sort of equipment
    spent: Counter[object] = Counter()
    for index in order:
        reach, stage = whole.up_to(index, order), whole.mission.stages[index]
        if any(reach.touches(touches.RefreshesEquipment)):
            return
        asked: Counter[object] = Counter()
        for place, need in enumerate(map(need_of, stage.objective)):
            if not isinstance(need, needs.Uses) or need.equipment == "special":
                continue
            sites = [site for site in reach.sites if site.location.equipment == need.equipment]
            stocks: dict[object, int] = {need.equipment: len(sites)}
            if need.location:
                stocks = {whole.context.get(need.location, Location).address: 1, **stocks}
            for what, stock in stocks.items():
                asked[what] = max(asked[what], for_players(need.count, whole.players))
                if asked[what] <= stock < asked[what] + spent[what]:
                    stages = listed([number + 1 for number in users[what]], "and")
                    earlier = f"stages {stages} use" if users[what][1:] else f"stage {stages} uses"
                    used = f"{spent[what]} of the map's {stock}"
                    used = used if what == need.equipment else f"that of `{need.location}`"
                    reason = f"{need.equipment} equipment works once, and {earlier} {used}"
                    span = stage.at("objective", place)
                    yield codes.EQUIPMENT_SPENT.at(span, stage=index + 1, reason=reason)
                    return
        spent += asked
        for what in +asked:
            users.setdefault(what, []).append(index)


def _unarmed(order: list[int], whole: Reach) -> Iterator[Diagnostic]:
    """An enemy must be killed that only weapons out of the team's reach can wound."""
    mission, context = whole.mission, whole.context
    swapped = {swap.letter for swap in whole.touches(touches.SwapsEnemy)}
    lettered = {key: ref for key, ref in mission.enemies.by_letter.items() if key not in swapped}

    def card_of(name: object) -> Enemy | None:
        ref = name if isinstance(name, Ref) else lettered.get(str(name))
        return context.get(ref, Enemy) if ref else None

    for index in order:
        stage = mission.stages[index]
        for place, need in enumerate(map(need_of, stage.objective)):
            if not isinstance(need, needs.Kills) or not (enemy := card_of(need.enemy)):
                continue
            rules: list[Rule] = [rule for rule in enemy.abilities if not rule.for_each]
            for rule in mission.rules_at(whole.difficulty) + stage.rules:
                for_all = [one for one in walk(rule.for_each, EnemyFilter) if one.is_a_type_alone]
                rules += [rule] * any(card_of(one.type) is enemy for one in for_all)
            always = [rule.apply for rule in rules if not rule.while_]
            for change in touches_in(always, touches.Modifies):
                reach = whole.up_to(index, order)
                if change.unless and not any(_can_be_held(ref, reach) for ref in change.unless):
                    span = stage.at("objective", place)
                    yield codes.WEAPON_NEVER_HELD.at(span, stage=index + 1, enemy=enemy.id)


def _can_be_held(ref: Ref, reach: Reach) -> bool:
    context = reach.context
    weapon = context.get(ref, Weapon)
    gifts = [gift.weapon for gift in reach.touches(touches.GivesWeapon)]
    sorts = {site.location.equipment for site in reach.sites}
    if weapon.special and ("weapon" in sorts or None in gifts):
        return True
    if weapon.grenade and ("grenade" in sorts or any(reach.touches(touches.GivesGrenades))):
        return True
    cogs = context.all("gears/cog", Cog)
    gifts += [held for cog in cogs for held in cog.weapons]
    gifts += [enemy.drops for enemy in context.all("gears/enemy", Enemy)]
    is_given = any(gift and context.get(gift, Weapon) is weapon for gift in gifts)
    return is_given or reach.cards.unknown
