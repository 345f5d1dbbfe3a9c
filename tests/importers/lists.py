"""An invented army, in the forms that army builders save."""

import io
import json
import zipfile
from xml.etree.ElementTree import Element, SubElement, tostring

_SINGULAR = {"categories": "category"}


def profile(kind, name, **figures):
    characteristics = [{"name": key, "$text": value} for key, value in figures.items()]
    return {"name": name, "typeName": kind, "characteristics": characteristics}


def body(name, **changes):
    figures = {"M": '6"', "T": "3", "SV": "4+", "W": "1", "LD": "7+", "OC": "2"}
    return profile("Unit", name, **figures | changes)


def gun(name, **changes):
    figures = {"Range": '18"', "A": "1", "BS": "4+", "S": "4", "AP": "0", "D": "1", "Keywords": "-"}
    return profile("Ranged Weapons", name, **figures | changes)


def blade(name):
    return profile("Melee Weapons", name, Range="Melee", A="2", WS="3+", S="4", AP="-1", D="1")


def ability(name, text):
    return profile("Abilities", name, Description=text)


def taken(kind, name, *parts, number=1, points=0, keywords=(), rules=(), **more):
    return {
        "type": kind,
        "name": name,
        "number": number,
        "costs": [{"name": "pts", "value": points}],
        "categories": [{"name": keyword} for keyword in keywords],
        "rules": [{"name": rule, "description": f"What {rule} does."} for rule in rules],
        "profiles": [part for part in parts if "typeName" in part],
        "selections": [part for part in parts if "typeName" not in part],
        **more,
    }


def upgrade(part, number=1, **more):
    return taken("upgrade", part["name"], part, number=number, **more)


def skipper(*more, name="Skipper", **changes):
    return taken(
        "model",
        name,
        body(name, **{"T": "4", "W": "4", "OC": "1"} | changes),
        upgrade(blade("Gaff")),
        *more,
        points=70,
        keywords=["Character", "Infantry", "Faction: Tug Crews"],
        rules=["Leader", "Deep Strike", "Salvor’s Luck"],
    )


def riggers(size=5, *more):
    torch = [
        gun("➤ Torch - wide", A="D6", BS="N/A", Keywords="Torrent"),
        gun("➤ Torch - fine", S="8"),
    ]
    return taken(
        "unit",
        "Riggers",
        body("Rigger"),
        body("Rigger Boss", W="2"),
        taken("model", "Rigger", upgrade(gun("Rivet gun"), size - 2), number=size - 2),
        taken("model", "Rigger Boss", taken("upgrade", "Rivet gun"), upgrade(blade("Wrench"))),
        taken("model", "Rigger w/ torch", taken("upgrade", "Torch", *torch, rules=["Torrent"])),
        *more,
        points=12 * size,
        keywords=["Battleline", "Infantry", "Faction: Tug Crews"],
        rules=["Salvor’s Luck"],
    )


WARLORD = taken("upgrade", "Warlord", keywords=["Warlord"])
DETACHMENT = taken(
    "upgrade", "Detachment", taken("upgrade", "Prize Crew", rules=["Finders Keepers"])
)
SKIPPER = skipper(
    WARLORD,
    ability("Invulnerable Save", "This model has a 5+ invulnerable save."),
    ability("Leader", "This model can be attached to the following units:\n■ RIGGERS\n■ STOKERS"),
    ability(
        "Heave!", "While this model is leading a unit, **^^Tug Crews^^** models pull 2*D3 tons."
    ),
    upgrade(ability("Lucky Cap", "TUG CREWS model only. It keeps the rain off."), points=10),
)
PATROL = (DETACHMENT, SKIPPER, riggers(5), riggers(10))


def roster(*selections, name="Harbour Tug", game="Warhammer 40,000 10th Edition"):
    force = {"catalogueName": "Docks - Tug Crews", "selections": list(selections or PATROL)}
    return {"name": name, "gameSystemName": game, "forces": [force]}


def as_json(army):
    return json.dumps({"roster": {**army, "generatedBy": "New Recruit"}}).encode()


def as_ros(army):
    def fill(element, fields):
        for key, value in fields.items():
            if isinstance(value, list):
                holder = SubElement(element, key)
                for item in value:
                    fill(SubElement(holder, _SINGULAR.get(key, key[:-1])), item)
            elif key == "$text":
                element.text = value
            elif key == "description":
                SubElement(element, key).text = value
            else:
                element.set(key, str(value))
        return element

    root = Element("roster", xmlns="http://www.battlescribe.net/schema/rosterSchema")
    return tostring(fill(root, army), encoding="utf-8", xml_declaration=True)


def zipped(data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("list.ros", data)
    return packed.getvalue()
