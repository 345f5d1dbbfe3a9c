"""`deckwright.yaml`: what makes a folder a pack."""

import re
from pathlib import Path

from pydantic import Field, ValidationError

from deckwright.core.diagnostics import ContentError, Diagnostic, has_errors
from deckwright.core.fields import Id, Verbatim
from deckwright.core.located import LocatedList, Scalar, Span, span_of
from deckwright.core.model import Model
from deckwright.core.phrasebook import Language
from deckwright.core.reading import Reading
from deckwright.core.resources import bundled
from deckwright.core.spelling import fold
from deckwright.core.text import Text
from deckwright.source import codes
from deckwright.source.decoding import read_text
from deckwright.source.validation import diagnostics_of
from deckwright.source.yaml_reader import read_yaml

FORMAT = 1


class Manifest(Model):
    """The file `deckwright.yaml`, which makes its folder a pack."""

    format: int = Field(ge=1, description="The version of the pack format: 1.")
    id: Id = Field(description="The pack's name in references: lower-case ASCII.")
    name: Text | None = Field(default=None, description="Its printed name; the id by default.")
    description: Text | None = Field(default=None, description="A line or two on what it holds.")
    authors: tuple[str, ...] = Field(default=(), description="Who wrote it.")
    licence: str | None = Field(default=None, description="The terms on which it is shared.")
    languages: tuple[Language, ...] = Field(
        default=("en",),
        min_length=1,
        max_length=20,
        description="The languages to publish in. Plain text is in the first.",
    )
    uses: tuple[Verbatim, ...] = Field(
        default=(), description="Packs that it builds on: bundled ones by id, others by path."
    )
    exclude: tuple[str, ...] = Field(
        default=(), description="Files and folders not to read, as patterns such as `drafts/*`."
    )


def read_manifest(data: bytes, file: Path) -> tuple[Manifest, list[Diagnostic]]:
    """The manifest and its warnings."""
    is_ours = file.parent.parent == bundled("content")
    text, problems = (data.decode(), []) if is_ours else read_text(data, str(file))
    documents = read_yaml(text, str(file))
    problems += [problem for document in documents for problem in document.diagnostics]
    if has_errors(problems):
        raise ContentError(*problems)
    if len(documents) != 1 or not isinstance(documents[0].value, dict):
        span = documents[1].span if len(documents) > 1 else Span.start_of(file)
        problem = "a manifest is one set of fields"
        repair = "write `format: 1` and `id: my-pack`, and keep documents in other files"
        raise ContentError(codes.BAD_YAML.at(span, problem=problem, repair=repair))
    written = documents[0].value
    for key, value in written.items():
        if fold(key) in ("languages", "uses") and isinstance(value, Scalar) and not value.style:
            names = (Scalar.like(value, name.strip()) for name in value.split(",") if name)
            written[key] = LocatedList.at(value.span, list(names)) if value else value
    given = {fold(key): value for key, value in written.items()}
    version = str(given.get("format", "")).strip()
    # Before anything else, since a newer format may have fields that this one lacks.
    if re.fullmatch(r"\+?\d+(\.\d+)?", version) and float(version) > FORMAT:
        span = span_of(given["format"])
        raise ContentError(codes.NEWER_FORMAT.at(span, format=version[:20], known=FORMAT))
    try:
        first = Manifest.model_validate(written)
        reading = Reading(first.id, first.languages[0])
        return Manifest.model_validate(written, context=reading), problems
    except ValidationError as error:
        raise ContentError(*diagnostics_of(error, written, Manifest)) from error
