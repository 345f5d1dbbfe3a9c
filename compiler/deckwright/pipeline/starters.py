"""The files that `deckwright new` writes."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from string import Template

from deckwright.core.diagnostics import ContentError
from deckwright.core.fields import as_id
from deckwright.core.file_names import file_stem
from deckwright.core.model import Document
from deckwright.core.resources import bundled
from deckwright.games import GAMES
from deckwright.pipeline.project import Project
from deckwright.source.edits import edited
from deckwright.source.listing import MANIFEST
from deckwright.source.manifest import FORMAT
from deckwright.source.overlay import Overlay

_SCHEMAS = Path(".deckwright", "schemas")
_MANIFEST = """\
# This file makes its folder a pack. Every .yaml, .csv and .xlsx file below it is read.
format: $format
id: $id
name: $name
# Plain text is in the first language. Add another, and `check` lists what to translate.
languages: [$languages]
# The games' rules, and any pack of your own by its path, such as ../shared-cards.
uses: [$uses]
"""
_PRIVATE = """\
# Keep this pack to yourself: what you copy into it is the publisher's work. Git is told to skip it.
# `playtest --with` this folder leaves a mission fit to share; under `uses`, it is printed from too.
"""
_SEED = "# This was drawn with --random --seed {seed}.\n"
_EDITOR_SETTINGS = {
    "yaml.schemas": {
        f"./{_SCHEMAS.as_posix()}/pack.schema.json": [MANIFEST],
        f"./{_SCHEMAS.as_posix()}/document.schema.json": [
            "*.yaml",
            "*.yml",
            f"!{MANIFEST}",
            "!.github/**",
        ],
    },
    "[yaml]": {"editor.insertSpaces": True, "editor.tabSize": 2},
}


def pack_files(
    folder: Path, pack_id: str, name: str, games: Sequence[str], languages: Sequence[str]
) -> dict[Path, str]:
    uses = ", ".join(GAMES.by_name[game].core_pack for game in games)
    manifest = _filled(
        _MANIFEST, name, id=pack_id, format=FORMAT, languages=", ".join(languages), uses=uses
    )
    return {folder / MANIFEST: _schema_line("pack", folder, folder) + manifest}


def private_pack(
    folder: Path, pack_id: str, name: str, box: str, languages: Sequence[str]
) -> dict[Path, str]:
    """For the data of a bundled box. Raises `LookupError` if there is no such box."""
    for game in list(GAMES.by_name):
        files = pack_files(folder, pack_id, name, [game], languages)
        project = Project(folder / MANIFEST, files=Overlay(files))
        context = project.context(project.views[pack_id])
        listed = context.find(as_id(box), Document)
        if listed and (skeleton := GAMES.kind(listed.kind).skeleton):
            files[folder / MANIFEST] += _PRIVATE
            files |= {folder / file: text for file, text in skeleton(listed, context).items()}
            ignored = folder / ".gitignore"
            return files | ({} if os.path.lexists(ignored) else {ignored: "*\n"})
    raise LookupError(box)


def extras(folder: Path) -> dict[Path, str]:
    """What a pack's editor and version control like to find, where there is none yet."""
    files = {
        folder / ".vscode" / "settings.json": _as_json(_EDITOR_SETTINGS),
        folder / ".vscode" / "extensions.json": _as_json(
            {"recommendations": ["redhat.vscode-yaml"]}
        ),
        folder / ".gitignore": "/build/\n/export/\n",
    }
    return {file: text for file, text in files.items() if not os.path.lexists(file)}


def document_text(kind: str, document_id: str, name: str, folder: Path, pack: Path | None) -> str:
    starter = GAMES.game_of(kind).starter(kind.partition("/")[2]).read_text(encoding="utf-8")
    starter = re.sub(r"\$id(?=\.(svg|png)\b)", file_stem(document_id), starter)
    # An editor's YAML server reads this line for one document only.
    line = _schema_line("document", folder, pack)
    return line + _filled(starter, name, id=document_id).replace("\n---\n", f"\n---\n{line}")


def randomised(text: str, kind: str, file: Path, seed: int) -> str:
    """A starter, filled in as it would be at that file. Raises `ContentError` if it cannot be."""
    project = Project(file, files=Overlay({file: text}))
    fill = GAMES.kind(kind).random
    assert fill
    for document in project.documents(Document, kind):
        if edits := project.apply(lambda one, context: fill(one, context, seed), document):
            return edited(text, document.at("id").line, edits) + _SEED.format(seed=seed)
    raise ContentError(*project.check())


def companions(kind: str, document_id: str, folder: Path) -> dict[Path, str]:
    """Files that a starter names, such as an icon's picture."""
    starter = GAMES.game_of(kind).starter(kind.partition("/")[2])
    others = (file for file in starter.parent.glob(f"{starter.stem}.*") if file != starter)
    return {
        folder / f"{file_stem(document_id)}{file.suffix}": file.read_text(encoding="utf-8")
        for file in others
    }


def create(files: Mapping[Path, str]) -> None:
    """Writes all of the files or none, and never over another."""
    written = []
    try:
        for file, text in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            with file.open("x", encoding="utf-8", newline="\n") as stream:
                written.append(file)
                stream.write(text)
    except BaseException:
        for file in written:
            with suppress(OSError):
                file.unlink()
        raise


def refresh_schemas(pack: Path) -> None:
    """Keeps a copy of the schemas in the pack, so that editors find them on any computer."""
    (pack / _SCHEMAS).mkdir(parents=True, exist_ok=True)
    for schema in bundled("schemas").glob("*.schema.json"):
        copy, data = pack / _SCHEMAS / schema.name, schema.read_bytes()
        if not copy.is_file() or copy.read_bytes() != data:
            copy.unlink(missing_ok=True)
            copy.write_bytes(data)


def _schema_line(schema: str, folder: Path, pack: Path | None) -> str:
    name = f"{schema}.schema.json"
    if pack:
        address = Path(os.path.relpath(pack / _SCHEMAS / name, folder)).as_posix()
    else:
        address = (bundled("schemas") / name).as_uri()
    return f"# yaml-language-server: $schema={address}\n"


def _filled(template: str, name: str, **values: object) -> str:
    """A name that YAML would misread is quoted where it stands alone, and tamed elsewhere."""
    tame = " ".join(re.sub(r"[^\w’' -]", " ", name).strip("' -").split())
    if tame != name:
        quoted = json.dumps(re.sub(r"[*\\\[]", r"\\\g<0>", name), ensure_ascii=False)
        template = re.sub(r"(?<=: )\$name(?= *(#|$))", "$quoted", template, flags=re.MULTILINE)
        values["quoted"] = quoted
    return Template(template).safe_substitute(values, name=tame)


def _as_json(value: object) -> str:
    return json.dumps(value, indent=2) + "\n"
