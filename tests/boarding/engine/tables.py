"""Packs made of the test range, its units, and some scripts."""

from pathlib import Path

import yaml

from deckwright.boarding.documents.situation import Situation
from deckwright.boarding.situations.solution import solve
from deckwright.pipeline.project import Project

HERE = Path(__file__).parent


def scripts(name):
    return (HERE / "scripts" / f"{name}.yaml").read_text("utf-8")


def script_ids(text):
    documents = yaml.safe_load_all(text)
    return [one["id"] for one in documents if one["kind"] == "boarding/situation"]


def pack_with(folder, text, uses="boarding-core"):
    files = {
        "deckwright.yaml": f"format: 1\nid: trial\nlanguages: [en, fr]\nuses: [{uses}]\n",
        "table.yaml": (HERE / "pack" / "table.yaml").read_text("utf-8"),
        "armoury.yaml": scripts("armoury"),
        "scripts.yaml": text,
    }
    for name, content in files.items():
        (folder / name).write_text(content, "utf-8")
    return Project(folder)


def problems(project, name):
    source = next(source for source in project.selected if source.id == name)
    found = project.check_one(source).diagnostics
    silenced = source.document.silence if source.document else {}
    said = (
        f"{one.code.name} at line {one.span.line}: {one.message}"
        for one in found
        if one.code.name not in silenced
    )
    return list(dict.fromkeys(said))


def battle_of(project, name):
    """As the script leaves it."""
    situation = next(one for one in project.documents(Situation) if one.id == name)
    return project.apply(solve, situation).played.battle
