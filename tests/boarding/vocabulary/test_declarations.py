"""Every bundled term declares itself, and the other rooms ask it rather than test its class."""

import ast
from pathlib import Path

import pytest

import deckwright
from deckwright.boarding.vocabulary import VOCABULARY
from deckwright.boarding.vocabulary.needs import WithNeeds
from deckwright.boarding.vocabulary.touches import is_unknown
from deckwright.core.reading import Reading
from deckwright.core.rules.terms import Term, touches_in
from deckwright.core.rules.touches import Touch
from deckwright.games import GAMES
from tests.boarding.vocabulary.test_wording import SAMPLES

PACKAGE = Path(deckwright.__file__).parent
ROOM = "deckwright.boarding.vocabulary"
OWN_TERMS = [term for term in VOCABULARY.terms if term.__module__.startswith(ROOM)]


def of_roles(*roles):
    return [term for term in OWN_TERMS if term.role in roles]


@pytest.mark.parametrize("term", of_roles("action", "modifier"))
def test_a_step_or_an_effect_declares_touches_that_the_provers_allow_for(term):
    assert term.touches is not Term.touches
    reading = Reading("pack", "en", GAMES.by_name["boarding"])
    for fields in SAMPLES.get(term.__name__, ()):
        sample = term.model_validate(SAMPLES[term.__name__][0] | fields, context=reading)
        assert not any(map(is_unknown, touches_in(sample, Touch)))


@pytest.mark.parametrize("term", of_roles("condition", "selector"))
def test_a_test_or_a_selector_declares_its_needs(term):
    assert issubclass(term, WithNeeds) and term.needs is not WithNeeds.needs
    assert term.exact_fields <= set(term.model_fields)


def names_from_vocabulary(file):
    """Those that a module imports, and the attributes that it takes from those."""
    nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    imports = [
        alias
        for node in nodes
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(ROOM)
        for alias in node.names
    ]
    local = {alias.asname or alias.name for alias in imports}
    attributes = (node for node in nodes if isinstance(node, ast.Attribute))
    taken = {node.attr for node in attributes if getattr(node.value, "id", None) in local}
    return {alias.name for alias in imports} | taken


def test_no_other_room_names_a_concrete_term():
    every = {term.__name__ for term in OWN_TERMS}
    # The engine asks for the effects of a class where they matter.
    allowed = {"vocabulary": every, "engine": {term.__name__ for term in of_roles("modifier")}}
    found = {}
    for file in PACKAGE.rglob("*.py"):
        path = file.relative_to(PACKAGE)
        room = path.parts[1] if path.parts[0] == "boarding" else None
        if names := (names_from_vocabulary(file) & every) - allowed.get(room, set()):
            found[path.as_posix()] = names
    assert found == {}
