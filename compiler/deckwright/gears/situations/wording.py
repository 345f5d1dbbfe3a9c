"""A played situation in words: its figures, its steps and its answers."""

from fractions import Fraction

from deckwright.core.context import Context
from deckwright.core.model import Document
from deckwright.core.rich import Rich, joined, rich
from deckwright.core.rules.rule import Rule
from deckwright.core.words import Words
from deckwright.gears.situations.answers import Answer
from deckwright.gears.situations.outcomes import Blow, Outcome
from deckwright.gears.vocabulary.timings import Holder
from deckwright.gears.vocabulary.voice import Voice


def outcome_text(outcome: Outcome, context: Context, words: Words) -> Rich:
    """A step: what is done, then each roll of the dice, or the rule that forbids it."""
    step = outcome.step
    if step.claim is not None:
        return joined(answer_text(claim, words) for claim in outcome.claims)
    sentences = [_step_text(outcome, context, words)]
    for reaction, names in (
        ("guard", [one.by for one in step.guard]),
        ("dodge", step.dodge),
        ("follow", [one.by for one in step.follow]),
    ):
        sentences += [_say(words, reaction, who=_bold(name)) for name in names]
    if step.refused:
        rule = context.find(str(step.refused), Document)
        return _say(words, "refused", step=joined(sentences), rule=rule or str(step.refused))
    named = len(outcome.blows) > 1 or step.attack is None
    return joined([*sentences, *(_blow_text(blow, named, words) for blow in outcome.blows)])


def answer_text(answer: Answer, words: Words) -> Rich:
    """A question with its answer, as a statement."""
    question, value = answer.question, answer.value
    asked = getattr(question, question.verb)
    if question.wounds:
        chances = [
            _say(words, "chance", wounds=wounds, chance=words.percent(Fraction(chance), 1))
            for wounds, chance in enumerate(value)
        ]
        return _say(words, "wounds", roll=_say(words, "roll", **dict(asked)), chances=chances)
    if question.mean_wounds:
        mean = words.number(Fraction(value), 2)
        return _say(words, "mean_wounds", roll=_say(words, "roll", **dict(asked)), mean=mean)
    if question.dice:
        figures = {"first": _bold(asked.by), "second": _bold(asked.target)}
        dice = {"attack": value[0], "defence": value[1], "overkill": asked.overkill}
        return _say(words, "dice", **figures, **dice)
    first, second = asked if isinstance(asked, tuple) else (asked, "")
    return _say(
        words,
        question.verb,
        first=_bold(first),
        second=_bold(second),
        value=value,
        place=_place(str(value), words),
        whole_map=asked == "map",
        of_a_cog=answer.of_a_cog,
    )


def _step_text(outcome: Outcome, context: Context, words: Words) -> Rich:
    step = outcome.step
    who = _bold(getattr(step, step.verb))
    if step.activate:
        steps = Voice(Holder("enemy"), context, words).rule(Rule.model_construct(do=step.do))
        return _say(words, "step.activate", who=who, steps=steps.whole)
    is_a_figure = any(one.victim == step.target for one in outcome.blows) or any(
        one.id == step.target for one in outcome.after.figures
    )
    target = _bold(step.target) if is_a_figure or step.refused else _place(step.target or "", words)
    order = context.find(str(step.card), Document) if step.card else None
    return _say(
        words,
        f"step.{step.verb}",
        who=who,
        by=_bold(step.by),
        target=target,
        place=_place(step.to or "", words),
        overkill=step.overkill,
        wounds=step.wounds,
        card=step.ai or (order if order and order.kind == "gears/order" else None),
        use=step.for_,
    )


def _blow_text(blow: Blow, named: bool, words: Words) -> Rich:
    figures = {"attacker": _bold(blow.attacker), "victim": _bold(blow.victim)}
    return _say(words, "blow", named=named, **{**blow._asdict(), **figures})


def _place(name: str, words: Words) -> Rich:
    key = "cover-space" if name[-1:].isdigit() else "area"
    return _say(words, key, name=_bold(name))


def _bold(name: object) -> Rich:
    return rich(str(name or ""), bold=True)


def _say(words: Words, key: str, /, **arguments: object) -> Rich:
    return words.say(f"gears.told.{key}", **arguments)
