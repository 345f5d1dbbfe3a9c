"""Writes what a playtest hands back: its charts and pages, and a replay's script."""

from collections.abc import Callable, Mapping
from pathlib import Path

from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.fields import as_id
from deckwright.core.file_names import file_stem
from deckwright.core.located import NOWHERE
from deckwright.core.model import Document
from deckwright.core.playtests.attachments import Attachment
from deckwright.core.words import Words
from deckwright.output.attachments import rendered
from deckwright.pipeline import codes
from deckwright.pipeline.output_folder import write

_SCRIPT_MARK = b"# A game played by `deckwright playtest`. Remove this line to keep it for good.\n"


def write_attachments(
    attachments: Callable[[Words], Mapping[str, Attachment]],
    mission: Document,
    context: Context,
    folder: Path,
) -> tuple[list[Path], list[Diagnostic]]:
    """One set for each language of the context's pack; and the warnings of writing them."""
    files = {}
    for language in context.pack.languages:
        for name, attachment in attachments(context.words(language)).items():
            suffix, data = rendered(attachment)
            files[f"playtest/{language}/{file_stem(f'{mission.id}-{name}')}{suffix}"] = data
    written = write(files, folder, covers=lambda _path: False)
    return [folder / path for path in files], written.warnings


def write_script(script: Callable[[str], str], file: Path) -> None:
    """It replaces an earlier replay, but never a file that someone wrote."""
    try:
        if file.is_file() and not _is_replaceable(file):
            reason = f"`{file}` exists, and is not an earlier replay"
            raise ContentError(codes.CANNOT_WRITE.at(NOWHERE, reason=reason))
        text = script(as_id(file.stem) or "replay")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(_SCRIPT_MARK + text.encode())
    except OSError as error:
        reason = f"{(error.strerror or str(error)).lower()} (`{file}`)"
        raise ContentError(codes.CANNOT_WRITE.at(NOWHERE, reason=reason)) from error


def _is_replaceable(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(len(_SCRIPT_MARK)) in (b"", _SCRIPT_MARK)
