"""Makes detachments and their cards from the tables of Wahapedia's export."""

import re
from collections.abc import Sequence
from pathlib import Path

from deckwright.boarding.documents.cards import PHASES
from deckwright.core.diagnostics import ContentError, suggest
from deckwright.core.located import NOWHERE
from deckwright.importers import codes
from deckwright.importers.additions import Additions, NewFile, free_key, id_of, name_key
from deckwright.importers.markup import from_html, title
from deckwright.importers.tables import Row, Subject, Table
from deckwright.importers.yaml_text import Fields, given

_TYPES = ("battle-tactic", "epic-deed", "strategic-ploy", "wargear")
# What the export's codes stand for, where Factions.csv is not given.
_FACTIONS = {
    "AC": "Adeptus Custodes",
    "AdM": "Adeptus Mechanicus",
    "AE": "Aeldari",
    "AM": "Astra Militarum",
    "AoI": "Imperial Agents",
    "AS": "Adepta Sororitas",
    "CD": "Chaos Daemons",
    "CSM": "Chaos Space Marines",
    "DG": "Death Guard",
    "DRU": "Drukhari",
    "EC": "Emperor’s Children",
    "GC": "Genestealer Cults",
    "GK": "Grey Knights",
    "LoV": "Leagues of Votann",
    "NEC": "Necrons",
    "ORK": "Orks",
    "SM": "Space Marines",
    "TAU": "T’au Empire",
    "TS": "Thousand Sons",
    "TYR": "Tyranids",
    "WE": "World Eaters",
}


class Export:
    """The tables that were given together."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self._tables = tables
        self._factions = _FACTIONS | {row["id"]: row["name"] for row in self._rows("factions")}
        names = ", ".join(Path(table.file).name for table in tables)
        self._credit = (
            f"Imported from Wahapedia's data export ({names}). The rules are their publisher's."
        )

    def add_to(self, additions: Additions, select: Sequence[str]) -> None:
        chosen = self._chosen(select)
        faction_names = [self._faction_of(row) for row in chosen]
        earlier = [additions.called("detachment", row["name"]) for row in chosen]
        for row, faction, namesakes in zip(chosen, faction_names, earlier, strict=True):
            file = additions.new_file(
                self._tables[0].file, "detachments", row["name"], self._credit
            )
            own = [one for one in namesakes if one.get("faction") == name_key(faction)]
            if namesakes:
                detachment = str((own or namesakes)[0]["id"])
            else:
                fields = self._detachment(
                    row, additions.faction(faction, file.source, self._credit)
                )
                detachment = additions.add(file, "detachment", row["name"], fields)
            for card in self._of(row, "stratagems"):
                _add_stratagem(additions, file, card, detachment)
            for card in self._of(row, "enhancements"):
                _add_card(additions, file, "enhancement", _card(card, detachment))

    def _chosen(self, select: Sequence[str]) -> list[Row]:
        detachments = list({_number(row["id"]): row for row in self._rows("detachments")}.values())
        if not detachments:
            problem = "only Detachments.csv says which detachments are for Boarding Actions"
            raise codes.refused(self._tables[0].file, problem, "give that file as well")
        boarding = [row for row in detachments if "boarding" in row["type"].lower()]
        if not boarding:
            file = next(table.file for table in self._tables if table.subject == "detachments")
            problem = "it has no detachment for Boarding Actions"
            raise codes.refused(file, problem, "download the export of the 10th edition")
        wanted = set()
        for name in select:
            wanted.add(key := name_key(_number(name)))
            if not any(key in self._names(row) for row in boarding):
                known = (one for row in boarding for one in (row["name"], self._faction_of(row)))
                hint = suggest(key, map(name_key, known))
                raise ContentError(codes.UNKNOWN_SELECTION.at(NOWHERE, name=name, suggestion=hint))
        return [row for row in boarding if not select or wanted & self._names(row)]

    def _names(self, row: Row) -> set[str]:
        names = (row["name"], _number(row["id"]), row["faction_id"], self._faction_of(row))
        return set(map(name_key, names))

    def _faction_of(self, row: Row) -> str:
        return self._factions.get(row["faction_id"], row["faction_id"] or "Unaligned")

    def _rows(self, subject: Subject) -> list[Row]:
        return [row for table in self._tables if table.subject == subject for row in table.rows]

    def _of(self, detachment: Row, subject: Subject) -> list[Row]:
        def belongs(row: Row) -> bool:
            if number := row.get("detachment_id"):
                return _number(number) == _number(detachment["id"])
            is_kin = row.get("faction_id", "") in ("", detachment["faction_id"])
            return is_kin and row["detachment"] == detachment["name"]

        return list(filter(belongs, self._rows(subject)))

    def _detachment(self, row: Row, faction: str) -> Fields:
        rules: Fields = {}
        for rule in self._of(row, "rules"):
            fields = given(name=_name(rule), flavour=_legend(rule), text=_text(rule))
            if fields not in rules.values():
                rules[free_key(rule["name"], "rule", rules)] = fields
        return given(name=_name(row), faction=faction, story=_legend(row), rules=rules)


def _add_card(additions: Additions, file: NewFile, thing: str, card: Fields) -> str | None:
    """A card that an earlier import made is kept, since its author may have made it data."""
    namesakes = additions.called(thing, card["name"], new_too=False)
    if any(one.get("detachment") == card["detachment"] for one in namesakes):
        return None
    return additions.add(file, thing, card["name"], card)


def _card(row: Row, detachment: str, **more: object) -> Fields:
    return given(
        name=_name(row),
        detachment=detachment,
        **more,
        flavour=_legend(row),
        text=_text(row),
        overflow="back",
    )


def _add_stratagem(additions: Additions, file: NewFile, row: Row, detachment: str) -> None:
    cost = re.fullmatch(r"(\d) ?(CP)?", _number(row["cp_cost"]))
    phase, turn = row.get("phase", "").lower(), row.get("turn", "").lower()
    kind = id_of(row.get("type", "")[-40:], "")
    card = _card(
        row,
        detachment,
        cost=int(cost[1]) if cost else 1,
        type=next((name for name in _TYPES if name in kind), None),
        turn="opponents" if "opponent" in turn else "your" if "your" in turn else None,
        phase=[name for name in PHASES if name in phase],
    )
    added = _add_card(additions, file, "stratagem", card)
    if added and not cost:
        problem = f"its cost is `{row['cp_cost'][:40]}`, and is read as 1 CP"
        repair = "correct `cost`"
        additions.warn(added, codes.IMPORT_SLIP, where=card["name"], problem=problem, repair=repair)


def _number(cell: str) -> str:
    """`000000909` in the download is `909` or `909.0` once it has been saved again."""
    is_number = re.fullmatch(r"(?i)\d{1,15}([.,]\d{1,15})?(e\+?\d\d?)?", cell)
    return f"{float(cell.replace(',', '.')):.15g}" if is_number else cell


def _name(row: Row) -> str:
    return title(from_html(row["name"], plain=True)) or "?"


def _legend(row: Row) -> str:
    return from_html(row.get("legend", ""), plain=True)


def _text(row: Row) -> str:
    return from_html(row["description"])
