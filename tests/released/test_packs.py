"""Packs that were written for release 1 open whole, and all that they could name is still there."""

import json

import pytest

from deckwright import load
from tests.released.format_names import bundled_names, schema_names
from tests.released.records import PACKS, RECORDS, lost, recorded

# Steps that release 1 wrongly allowed, by their situation, with what now refuses them.
CORRECTED = {
    "every-field": {"core-shooting": "`A` fires its Pistols or its other weapons, not both"}
}


def changes(then, now, path):
    """Where `now` differs from `then`. A mapping may have gained keys."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from changes(value, now.get(key, "(absent)"), f"{path}.{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from changes(*pair, f"{path}[{index}]")
    elif (type(then), then) != (type(now), now):
        yield f"{path}: {then!r:.80} is now {now!r:.80}"


@pytest.mark.parametrize("pack", sorted(folder.name for folder in PACKS.glob("[!.]*/")))
def test_a_pack_opens_with_no_error_and_every_value(pack):
    content = load(PACKS / pack)
    errors = [one.message for one in content.check().diagnostics if one.severity == "error"]
    corrected = CORRECTED.get(pack, {})
    assert errors == list(corrected.values())
    then = json.loads((RECORDS / "shown" / f"{pack}.json").read_text(encoding="utf-8"))
    assert list(changes(then["documents"], content.documents(), pack)) == []
    answers = content.answers()
    # An answer may be corrected, but keeps its type.
    for situation, types in then["answers"].items():
        found = [] if situation in corrected else answers[situation]
        assert [type(answer).__name__ for answer in found] == types


def test_the_bundled_packs_keep_their_ids_and_phrases(write):
    write({})
    assert lost(recorded("bundled"), bundled_names(load().documents())) == {}


def test_the_schemas_keep_their_fields_and_fixed_words():
    assert lost(recorded("fields"), schema_names()) == {}


def test_each_kind_still_has_a_starter(deckwright):
    starters = json.loads((RECORDS / "shown/starters.json").read_text(encoding="utf-8"))
    for kind in sorted({document["kind"] for document in starters["documents"].values()}):
        assert (kind, deckwright("new", kind, kind.replace("/", " ")).status) == (kind, 0)
