"""A played script in words, for its diagram: one item a step, with what it claims."""

from deckwright.boarding.board.features import Feature
from deckwright.boarding.documents.cards import Stratagem
from deckwright.boarding.documents.script import Step
from deckwright.boarding.engine import log
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.situations.script.claims import Finding
from deckwright.boarding.situations.script.run import Played, Taken
from deckwright.boarding.vocabulary.setting import Setting
from deckwright.boarding.vocabulary.wording import BoardingWords
from deckwright.core.context import Context
from deckwright.core.located import NOWHERE
from deckwright.core.rich import Origin, Rich, Run, joined, rich
from deckwright.core.words import Noun, Words

_MOST_LISTED = 4  # models; a larger unit goes by its name


def story(played: Played, context: Context, words: Words) -> list[Rich]:
    teller = _Teller(played, context, words)
    items = (joined([teller.step(one), *map(teller.claim, one.findings)]) for one in played.steps)
    return [item for item in items if item]


class _Teller:
    def __init__(self, played: Played, context: Context, words: Words) -> None:
        battle = self.battle = played.battle
        self.context = context
        self._span = played.steps[0].step.at() if played.steps else NOWHERE
        mission = battle.kit.mission
        setting = Setting(mission, battle.table.battlefield) if mission else None
        self.words = BoardingWords(words, setting, context)
        self.words.learn_states(battle.kit.states)

    def step(self, taken: Taken) -> Rich:
        step, words = taken.step, self.words
        if step.text or not step.verb:
            return words.words.text(step.text)
        sentence = words.sentence(self._deed(step, taken))
        if step.refused:
            return words.say("step.refused", sentence=sentence, rule=step.refused)
        fallen = (entry.model for entry in taken.entries if isinstance(entry, log.Slain))
        slain = [self._typed(model) for model in step.slain or fallen]
        return joined([sentence, words.say("step.slain", models=slain) if slain else ()])

    def claim(self, finding: Finding) -> Rich:
        words, about = self.words, finding.about
        match finding.topic:
            case "round" | "turn" | "phase":
                return ()
            case "cp" | "vp":
                clause = words.say(
                    f"claim.{finding.topic}", who=words.named(about[0]), n=finding.answer
                )
            case "winner":
                clause = words.say("claim.winner", side=finding.answer)
            case "control":
                clause = words.say("claim.control", side=finding.answer, it=self._noun(about[0]))
            case "hatchway":
                clause = self._state(about[0], str(finding.answer), holds=True)
            case "state":
                clause = self._state(about[0], about[1], holds=about[2])
            case "ability":
                ability = self._ability(about[1])
                clause = words.say(
                    "claim.ability", it=self._noun(about[0]), ability=ability, has=about[2]
                )
            case "wounds":
                clause = words.say("claim.wounds", it=self._noun(about[0]), n=finding.answer)
            case topic:
                value = str(finding.answer).lower()
                clause = words.say(
                    f"claim.{topic}",
                    attacker=self._typed(about[0]),
                    target=self._typed(about[1]),
                    value=value,
                )
        return words.sentence(clause)

    def _deed(self, step: Step, taken: Taken) -> Rich:
        words, verb = self.words, step.verb or ""
        if verb == "go_to":
            phase = words.say(f"phase.{taken.phase}") if taken.active else None
            who = words.named(taken.active) if taken.active else None
            return words.say(
                "step.go_to", stage=taken.phase, phase=phase, who=who, round=taken.round
            )
        if verb == "stratagem":
            card = self.context.find(step.stratagem or "", Stratagem)
            who = words.named(step.side or taken.active or "attacker")
            return words.say("step.stratagem", who=who, card=card or step.stratagem)
        actor = step.unit or getattr(step, verb)
        names = (*step.target, *(declared.target for declared in step.attacks))
        return words.say(
            f"step.{verb}",
            it=self._noun(self.battle.unit(actor)),
            targets=[self._noun(unit) for unit in dict.fromkeys(map(self.battle.unit, names))],
            card=step.manoeuvre,
            roll=words.say(f"roll.{step.roll}") if step.roll else None,
            failed=taken.failed,
        )

    def _state(self, thing: BattleUnit | Feature | None, state: str, *, holds: bool) -> Rich:
        it = self._noun(thing)
        predicate = self.words.status(it, state, negated=not holds)
        return self.words.say("condition.unit", it=it, predicates=[predicate])

    def _typed(self, name: str) -> Rich:
        """An id as the author's text, which no phrase takes for a word of its own: "A operates"."""
        return (Run(str(name), origin=Origin(self._span, "steps", self.words.words.language)),)

    def _ability(self, name: str) -> Rich:
        for unit in self.battle.units.values():
            for key, rule in unit.leader_abilities:
                if key == name:
                    title = self.words.words.text(rule.name) or rich(name)
                    return self.words.say("claim.named-ability", name=title)
        return self.words.say(f"ability.{name}")

    def _noun(self, thing: BattleUnit | Feature | None) -> Noun:
        words = self.words
        if thing is None:
            return words.named("battlefield")
        if isinstance(thing, Feature):
            if thing.id in words.types:
                return words.named(thing.id)
            kind = words.noun(thing.type)
            return words.as_noun(words.say("name.labelled", kind=kind, labels=thing.id), kind)
        # A diagram prints the ids that an author gives to models, and no others.
        ids = [m.id for m in thing.muster.models if not m.id.startswith(f"{thing.id}.")]
        if 0 < len(ids) <= _MOST_LISTED:
            labels = words.words.listed([self._typed(one) for one in ids])
            return Noun(labels, labels, "f", elision=False, count=len(ids))
        name = words.words.text(thing.sheet.name) or self._typed(thing.id)
        return words.as_noun(words.say("step.unit", name=name), words.noun("unit"))
