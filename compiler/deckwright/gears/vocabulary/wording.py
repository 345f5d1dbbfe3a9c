"""Each document's rules in words."""

from dataclasses import dataclass
from typing import Literal

from deckwright.core.context import Context
from deckwright.core.rich import Rich, joined
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Action
from deckwright.core.rules.wording import Wording
from deckwright.core.words import Words
from deckwright.gears.documents.abilities import AbleCard
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.mission import Difficulty, Mission, Stage
from deckwright.gears.documents.order import Order
from deckwright.gears.vocabulary.objectives import goal_of
from deckwright.gears.vocabulary.timings import Holder
from deckwright.gears.vocabulary.voice import Voice


@dataclass(frozen=True)
class AbilityWords:
    """A constant ability is printed in italics, and an omen ability after the omen icon."""

    sort: Literal["constant", "triggered", "omen"]
    text: Rich


@dataclass(frozen=True)
class AiWords:
    """An AI card in the parts of its layout. With an author's `text`, `do` is all of it."""

    for_each: Rich = ()
    test: Rich = ()
    do: Rich = ()
    otherwise: Rich = ()
    if_none: Rich = ()


@dataclass(frozen=True)
class StageWords:
    rules: tuple[Rich, ...]
    objective: Rich
    effects: Rich
    leads_to: Rich  # "Go to stage 2." or "You win the mission."


def order_steps(order: Order, context: Context, words: Words) -> list[Rich]:
    """One sentence for each action; or the author's `text`, whole."""
    if order.text:
        return [words.text(order.text)]
    return [steps_text((action,), "order", context, words) for action in order.do]


def steps_text(steps: tuple[Action, ...], sort: str, context: Context, words: Words) -> Rich:
    """Bare steps on a card of some sort, such as a Location's, as a sentence."""
    return _worded(Rule.model_construct(do=steps), Holder(sort), context, words).whole


def ability_texts(card: AbleCard, context: Context, words: Words) -> list[AbilityWords]:
    """A weapon's, an enemy's or a COG's abilities."""
    holder = Holder(card.kind.partition("/")[2])
    texts = []
    for rule in card.rules:
        wording = _worded(rule, holder, context, words)
        if rule is card.omen:
            texts.append(AbilityWords("omen", wording.whole))
        else:
            texts.append(AbilityWords("triggered" if rule.when else "constant", wording.whole))
    return texts


def ai_words(card: AiCard, context: Context, words: Words) -> AiWords:
    voice = Voice(Holder("ai"), context, words)
    if_none: Rich = ()
    if card.if_none:
        actors = voice.described(card.actors) if card.actors else voice.enemy(card.owner or "any")
        if_none = voice.sentence(voice.say("if-none", actors=actors, do=voice.steps(card.if_none)))
    if card.text or not card.has_data:
        return AiWords(do=words.text(card.text), if_none=if_none)
    wording = voice.rule(card)
    return AiWords(wording.for_each, wording.test, wording.do, wording.otherwise, if_none)


def mission_rules(mission: Mission, context: Context, words: Words) -> list[Rich]:
    """The rules that hold in every stage."""
    holder = Holder("mission", mission)
    said = [_worded(rule, holder, context, words).whole for rule in mission.rules]
    if mission.escort_health:
        voice = Voice(holder, context, words)
        wounds = voice.counted(mission.escort_health, voice.noun("wound"))
        escort, dice = voice.mission_noun("escort"), mission.escort_defence
        said.insert(
            0, voice.sentence(voice.say("exposed-escort", escort=escort, wounds=wounds, dice=dice))
        )
    return said


def set_up_text(mission: Mission, context: Context, words: Words) -> Rich:
    """The mission's own steps of set-up."""
    return words.text(mission.set_up_text) or _sentences(mission.set_up, mission, context, words)


def difficulty_text(
    mission: Mission, difficulty: Difficulty, context: Context, words: Words
) -> Rich:
    """What a difficulty changes: at set-up, and then in every stage."""
    holder = Holder("mission", mission)
    said = [_worded(rule, holder, context, words).whole for rule in difficulty.rules]
    if difficulty.set_up:
        voice = Voice(holder, context, words)
        steps = voice.say(
            "rule.when", when=voice.moments(["set-up"]), clause=voice.steps(difficulty.set_up)
        )
        said.insert(0, voice.sentence(steps))
    return joined(said)


def _sentences(steps: tuple[Action, ...], mission: Mission, context: Context, words: Words) -> Rich:
    voice = Voice(Holder("mission", mission), context, words)
    return joined(voice.sentence(voice.step(action)) for action in steps)


def stage_words(mission: Mission, stage: Stage, context: Context, words: Words) -> StageWords:
    holder = Holder("mission", mission)
    voice = Voice(holder, context, words)
    goals = goal_of(stage.objective, voice)
    back = Voice(holder, context, words)
    back.is_between_stages = True
    effects = [back.sentence(back.step(action)) for action in stage.then]
    index = next(number for number, one in enumerate(mission.stages) if one is stage)
    following = mission.stage_after(index)
    key = "action.go_to" if following < len(mission.stages) else "victory"
    return StageWords(
        rules=tuple(_worded(rule, holder, context, words).whole for rule in stage.rules),
        objective=words.text(stage.objective_text) or voice.sentence(goals),
        effects=words.text(stage.then_text) or joined(effects),
        leads_to=voice.sentence(voice.say(key, stage=following + 1)),
    )


def _worded(rule: Rule, holder: Holder, context: Context, words: Words) -> Wording:
    return Voice(holder, context, words).rule(rule)
