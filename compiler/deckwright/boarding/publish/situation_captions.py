"""The words under a diagram: who is who, and a sentence for each answer."""

from fractions import Fraction

from deckwright.boarding.board.battlefield import Hatchway, Marker
from deckwright.boarding.documents.mission import SIDES
from deckwright.boarding.documents.situation import Casualties
from deckwright.boarding.drawing.situation import figure_of
from deckwright.boarding.situations.answers import Answer, Thing
from deckwright.boarding.situations.position import Position, Standing
from deckwright.boarding.situations.volleys import Chances, mean_of, odds_of
from deckwright.core.rich import Rich, capitalised, joined, rich
from deckwright.core.words import Words


def sentence(answer: Answer, words: Words) -> Rich:
    question = answer.question
    names = [_name(thing, words) for thing in answer.things]
    arguments: dict[str, object] = {
        "answer": answer.value,
        "first": names[0] if names else None,
        "second": names[-1] if len(names) > 1 else None,
        "inches": figure_of(answer, words) or None,
    }
    if isinstance(answer.value, Fraction):
        arguments |= _odds(answer, answer.value, words)
    elif isinstance(answer.value, tuple) and question.casualties:
        arguments |= _casualties(question.casualties, answer.value, words)
    elif question.engaged:
        arguments["case"] = _engagement(answer)
    elif question.cover:
        seen = {view.visibility for view in answer.views}
        full = [
            n for n, view in zip(names, answer.views, strict=False) if view.visibility == "full"
        ]
        case = "full" if full else "partial" if "partial" in seen else "hidden"
        arguments |= {"case": case, "unit": names[:-1], "seeing": full[0] if full else None}
    elif question.move:
        arguments["obstacle"] = answer.obstruction and answer.obstruction.obstacle
        arguments["model"] = rich(
            (answer.obstruction and answer.obstruction.model) or "", bold=True
        )
    return capitalised(
        words.say(f"boarding.diagram.{question.topic.replace('_', '-')}", **arguments)
    )


def key(position: Position, words: Words) -> Rich:
    """Each side's models, unit by unit."""
    sides = []
    for side in SIDES:
        units: dict[str, list[Rich]] = {}
        for model in position.models:
            if model.side == side:
                units.setdefault(model.unit, []).append(rich(model.id, bold=True))
        if len(units) > 1 and all(len(models) == 1 for models in units.values()):
            listed = words.listed([models[0] for models in units.values()])
        else:
            groups = [words.say("boarding.diagram.unit", models=m) for m in units.values()]
            listed = groups[0] if groups else ()
            for group in groups[1:]:
                listed = words.say("boarding.diagram.units", first=listed, second=group)
        if listed:
            sides.append(words.say("boarding.diagram.side", side=side, models=listed))
    return joined(sides)


def _name(thing: Thing, words: Words) -> Rich:
    if isinstance(thing, Standing):
        return rich(thing.id, bold=True)
    if thing.title:
        return words.form(words.noun(thing.title), "the").text
    if isinstance(thing, Hatchway):
        return words.say("boarding.diagram.hatchway")
    what = "marker" if isinstance(thing, Marker) else "region"
    return words.say(
        f"boarding.diagram.{what}", name=thing.name.upper() if len(thing.name) < 3 else thing.name
    )


def _engagement(answer: Answer) -> str:
    first, second = answer.things
    assert isinstance(first, Standing) and isinstance(second, Standing) and answer.position
    if first.side == second.side:
        return "friends"
    if not answer.line:
        return "apart"
    through = answer.position.space.crossed((first.base.centre, *answer.line, second.base.centre))
    return f"{'in' if answer.value else 'out'}{'-hatchway' if through else ''}"


def _odds(answer: Answer, value: Fraction, words: Words) -> dict[str, object]:
    contest, volley = answer.question.contest, answer.question.attack
    if contest:
        return {
            "operator": contest.operator,
            "opponent": contest.opponent,
            "fraction": str(value),
            "percent": words.percent(value),
        }
    assert volley is not None
    odds = odds_of(volley)
    return {
        "attacks": str(volley.attacks),
        "count": 2 if volley.attacks.dice else volley.attacks.plus,
        "strength": volley.strength,
        "toughness": volley.toughness,
        "cover": volley.cover,
        "overwatch": volley.overwatch,
        "hit": words.percent(odds.hit),
        "wound": words.percent(odds.wound),
        "unsaved": words.percent(odds.unsaved),
        "damage": words.number(value, 2),
    }


def _casualties(asked: Casualties, chances: Chances, words: Words) -> dict[str, object]:
    each = asked.target.wounds
    return {
        "answer": None,
        "models": asked.models,
        "strength": asked.weapon.strength,
        "targets": asked.target.models,
        "toughness": asked.target.toughness,
        "mean": words.number(mean_of(chances), 2),
        "any": words.percent(sum(chances[each:], Fraction())),
        "all": words.percent(chances[-1]),
    }
