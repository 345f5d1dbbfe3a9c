"""A battle's moments in words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckwright.boarding.board.features import Feature
from deckwright.boarding.board.geometry.shapes import INCH, length
from deckwright.boarding.bots.playtest.moments import END_OF_TURN, Moment, letters_of
from deckwright.boarding.bots.playtest.rules import rules_of
from deckwright.boarding.bots.record import Played, Record
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.documents.weapon import profiles_of
from deckwright.boarding.engine import log
from deckwright.boarding.engine.decisions import PAUSES, REROLL_DIE, RESISTED_BY
from deckwright.boarding.engine.forces import BattleUnit, Muster
from deckwright.boarding.engine.kit import Kit
from deckwright.boarding.publish.mission_wording import speaker_for
from deckwright.boarding.publish.playtest.study import rule_name, scoring_lines
from deckwright.boarding.situations.script.steps import step_of
from deckwright.core.context import Context
from deckwright.core.rich import Rich, capitalised, plain, rich
from deckwright.core.words import Noun, Words

# These are told by a step's own sentence, by the map or with others; or are of no interest.
_UNTOLD = (
    log.Charged,
    log.EffectCounted,
    log.Fought,
    log.Moved,
    log.SetUp,
    log.Shot,
    log.StartedManoeuvre,
    log.StateSet,
)
# What such a step does is all in the log.
_SILENT_VERBS = ("go_to", "stratagem", "roll", "reroll", "battle_shock")
_ROUTINE_PICKS = (*PAUSES, REROLL_DIE, RESISTED_BY)
_VERBS_THAT_FAIL = ("operate", "charge")
# The log has them die by die. Whatever else happens is told first.
_ORDER_IN_AN_ATTACK: dict[type, int] = {
    log.Attacked: 1,
    log.MortallyWounded: 2,
    log.Slain: 3,
    log.Wounded: 4,
    log.Destroyed: 5,
    log.Scored: 6,
}


class Story:
    def __init__(self, mission: Mission, kit: Kit, context: Context, words: Words) -> None:
        self._mission, self._kit, self._words = mission, kit, words
        self._speaker = speaker_for(mission, context, words)
        self._letters = letters_of(kit)
        self._musters = {muster.id: muster for muster in kit.musters}
        self._rules = {rule.source: rule_name(rule, words) for rule in rules_of([kit])}
        self._scoring = {line.number: line.name for line in scoring_lines(mission, words)}

    def say(self, key: str, /, **arguments: object) -> Rich:
        return self._words.say(f"boarding.replay.{key}", **arguments)

    def turn(self, moment: Moment) -> Rich:
        if moment.active is None:
            return self.say("before")
        return self.say("turn", round=moment.round, side=moment.active)

    def phase(self, moment: Moment) -> Rich:
        if moment.active is None or moment.phase == END_OF_TURN:
            return self.say("stage", stage=moment.phase)
        return capitalised(self._speaker.say(f"phase.{moment.phase}"))

    def lines(self, moment: Moment) -> list[Rich]:
        verb, deed = self._deed(moment.step, moment) if moment.step else ("", ())
        untold = (*_UNTOLD, log.Failed) if verb in _VERBS_THAT_FAIL else _UNTOLD
        slain = {entry.model for entry in moment.entries if isinstance(entry, log.Slain)}
        entries = [
            entry
            for entry in _cards_before_picks(moment.entries)
            if not isinstance(entry, untold)
            and not (isinstance(entry, log.Wounded) and entry.model in slain)
        ]
        clauses = (
            deed,
            *(self._entry(entry, times, moment) for entry, times in self._summed(entries)),
            *self._changes(moment),
        )
        return [self._sentence(clause) for clause in clauses if clause]

    def ending(self, record: Record) -> Rich:
        if record.stall:
            return self.say("stalled", reason=record.stall)
        low, high = sorted(map(record.battle.vp, SIDES))
        return self.say("result", side=record.winner, high=high, low=low)

    def unit_name(self, muster: Muster) -> Rich:
        return self._words.title(muster.sheet)

    def state_name(self, state: str) -> Rich:
        texts = (text for key, text in self._kit.states.items() if key == state)
        return self._words.text(next(texts, None)) or _spelt(state)

    def actor(self, moment: Moment) -> BattleUnit | None:
        name = getattr(moment.step.action, "unit", None) if moment.step else None
        return moment.after.units.get(name or "")

    def _sentence(self, clause: Rich) -> Rich:
        """A name at its end may have its own mark."""
        has_mark = plain(clause).endswith(("!", "?"))
        return capitalised(clause) if has_mark else self._speaker.sentence(clause)

    def _deed(self, step: Played, moment: Moment) -> tuple[str, Rich]:
        """Its verb, and its clause: that of a script's step where there is one."""
        fields = step_of(step.action, step.transcript)
        verb, actor = next(iter(fields)), self.actor(moment)
        if verb in _SILENT_VERBS:
            return verb, ()
        if actor is None or not self._words.knows(f"boarding.step.{verb}"):
            return verb, self.say("other", what=_spelt(verb), about=str(fields[verb]))
        targets = [*getattr(step.action, "targets", ())]
        for entry in moment.entries:
            if isinstance(entry, log.Shot | log.Fought):
                targets.append(entry.target)
        if verb == "fight" and not targets:
            return verb, self.say("no-foe", it=self._unit(actor.id))
        card = self._kit.manoeuvres.get(fields.get("manoeuvre", ""))
        clause = self._speaker.say(
            f"step.{verb}",
            it=self._unit(actor.id),
            targets=[self._unit(target) for target in dict.fromkeys(targets)],
            card=card,
            failed=log.Failed(actor.id) in moment.entries,
        )
        walked = [length(one.route) for one in moment.entries if isinstance(one, log.Moved)]
        if walked:
            inches = self._words.number(max(walked) / INCH, 1)
            clause = self.say("distance", clause=clause, inches=inches)
        return verb, clause

    def _summed(self, entries: Sequence[log.Entry]) -> Iterator[tuple[log.Entry, int]]:
        """Like entries as one, with how many there were."""
        alike: dict[object, list[log.Entry]] = {}
        for entry in entries:
            alike.setdefault(self._likeness(entry), []).append(entry)
        groups = list(alike.values())
        if any(isinstance(entry, log.Attacked) for entry in entries):
            groups.sort(key=lambda group: _ORDER_IN_AN_ATTACK.get(type(group[0]), 0))
        return ((_total(group), len(group)) for group in groups)

    def _likeness(self, entry: log.Entry) -> object:
        owners = self._kit.owners
        match entry:
            case log.Attacked():
                return log.Attacked, owners[entry.model], entry.weapon, entry.target
            case log.Slain() | log.Wounded():
                return type(entry), owners[entry.model], entry.cause
            case log.Scored():
                return log.Scored, entry.side, entry.line
            case log.MortallyWounded():
                return log.MortallyWounded, entry.unit
        return id(entry)

    def _entry(self, entry: log.Entry, times: int, moment: Moment) -> Rich:
        say, owners = self.say, self._kit.owners
        match entry:
            case log.Attacked():
                weapon = self._weapon(self._musters[owners[entry.model]], entry.weapon)
                return say("attacked", **{**vars(entry), "weapon": weapon, "times": times})
            case log.Wounded():
                return say("wounded", it=self._unit(owners[entry.model]), wounds=entry.wounds)
            case log.MortallyWounded():
                return say("mortal", it=self._unit(entry.unit), wounds=entry.wounds)
            case log.Slain():
                return say("slain", it=self._unit(entry.unit), models=times, cause=entry.cause)
            case log.Destroyed():
                return say("destroyed", it=self._unit(entry.unit))
            case log.Failed():
                return say("failed", it=self._unit(entry.unit))
            case log.Rolled():
                it, roll = self._unit(entry.unit), self._speaker.say(f"roll.{entry.kind}")
                return say("rolled", it=it, roll=roll, total=entry.total, again=entry.again)
            case log.RolledForRule():
                return say("roll-for-rule", total=entry.total)
            case log.TestedBattleShock():
                shocked = moment.after.unit(entry.unit).shocked
                return say("tested", it=self._unit(entry.unit), total=entry.total, shocked=shocked)
            case log.UsedStratagem():
                who, card = self._speaker.named(entry.side), self._rule("stratagem", entry.card)
                return say("stratagem", who=who, card=card)
            case log.CompletedManoeuvre():
                card = self._rule("manoeuvre", entry.card)
                is_at_once = log.StartedManoeuvre(entry.unit, entry.card) in moment.entries
                return () if is_at_once else say("completed", it=self._unit(entry.unit), card=card)
            case log.RuleRan(source) if source.kind in ("stratagem", "manoeuvre"):
                return ()
            case log.RuleRan(source):
                return say("rule", rule=self._rule(source.kind, source.id), side=entry.side)
            case log.Decided():
                return self._pick(entry)
            case log.HatchwayChanged():
                return say("door", it=self._place(entry.hatchway), open=entry.is_open)
            case log.Secured():
                who = self._speaker.named(entry.side)
                return say("secured", who=who, it=self._place(entry.marker))
            case log.MarkerRemoved():
                return say("removed", it=self._place(entry.marker))
            case log.Scored():
                who = self._speaker.named(entry.side)
                line, drain = self._scoring[entry.line], self._kit.scoring[entry.line].drain
                return say("scored", who=who, vp=entry.vp, line=line, drain=drain)
            case log.CpWithheld():
                return say("cp-withheld", who=self._speaker.named(entry.side), cp=entry.cp)
        return self._unknown(entry)

    def _pick(self, entry: log.Decided) -> Rich:
        """What a rule was aimed at, or which of its effects was chosen."""
        if entry.option in self._musters:
            return self.say("picked", it=self._unit(entry.option))
        if place := self._kit.table.named.get(entry.option):
            return self.say("picked", it=self._place(place))
        is_routine = entry.option in self._kit.owners or entry.name.startswith(_ROUTINE_PICKS)
        return () if is_routine else self.say("choice", option=_spelt(entry.option))

    def _unknown(self, entry: log.Entry) -> Rich:
        """An entry that has no sentence is told by its own name and values."""
        name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", type(entry).__name__).lower()
        values = (value for value in vars(entry).values() if isinstance(value, str | int))
        return self.say("other", what=name, about=", ".join(map(str, values)) or None)

    def _changes(self, moment: Moment) -> Iterator[Rich]:
        """States come and go without a line in the log."""
        before, after = moment.before.state.states, moment.after.state.states
        for thing, state in {**before, **after}:
            if ((thing, state) in before) != (holds := (thing, state) in after):
                it, name = self._place(thing), self.state_name(state)
                yield self.say("state", it=it, state=name, holds=holds)

    def _rule(self, kind: str, id: str) -> Rich:
        return self._rules.get((kind, id)) or _spelt(id)

    def _weapon(self, muster: Muster, profile: str) -> Rich:
        for key, weapon in muster.sheet.weapons.items():
            if profile in profiles_of(key, weapon):
                name = self._words.text(weapon.name) or _spelt(key)
                mode = profile.removeprefix(key).replace("-", " ").strip()
                return name + rich(f" ({mode})" if mode else "")
        return _spelt(profile)

    def _unit(self, unit: str) -> Noun:
        name = self.unit_name(self._musters[unit])
        text = self.say("unit", letter=rich(self._letters[unit]), name=name)
        return self._speaker.as_noun(text, self._speaker.noun("unit"))

    def _place(self, thing: Feature | None) -> Noun:
        speaker = self._speaker
        if thing is None:
            return speaker.named("battlefield")
        if thing.type == "unit":
            return self._unit(thing.id)
        if thing.id in speaker.types:
            return speaker.named(thing.id)
        kind = speaker.noun(thing.type)
        return speaker.as_noun(speaker.say("name.labelled", kind=kind, labels=thing.id), kind)


def _cards_before_picks(entries: Sequence[log.Entry]) -> list[log.Entry]:
    """A stratagem is logged once its targets are known, and reads better before them."""
    ordered: list[log.Entry] = []
    picks: list[log.Entry] = []
    for entry in entries:
        if isinstance(entry, log.Decided):
            picks.append(entry)
            continue
        ordered += (entry, *picks) if isinstance(entry, log.UsedStratagem) else (*picks, entry)
        picks = []
    return ordered + picks


def _total(alike: Sequence[log.Entry]) -> log.Entry:
    """The first, with the amounts of all."""
    amounts = ("attacks", "hits", "wounds", "unsaved", "vp")
    first = alike[0]
    totals = {
        name: sum(getattr(entry, name) for entry in alike)
        for name in amounts
        if len(alike) > 1 and hasattr(first, name)
    }
    return replace(first, **totals)


def _spelt(id: str) -> Rich:
    return rich(re.sub("[-_]", " ", id))
