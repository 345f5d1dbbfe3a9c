"""The public Python names of release 1, and how each is called today."""

import inspect
from dataclasses import is_dataclass
from functools import cached_property, reduce
from importlib import import_module

MODULES = (
    "deckwright",
    "deckwright.boarding.engine",
    "deckwright.boarding.geometry.space",
    "deckwright.boarding.odds",
    "deckwright.gears.bots",
    "deckwright.gears.engine",
)
# `Content` and `space_of` make these, from things that are private.
_MADE_FOR_US = ("Battle", "Game", "Space")
_BASES = ("Action", "Exception", "Player", "tuple")


def facts_of(name):
    """Of `module:Class.member`. A parameter is `POSITION NAME=DEFAULT`, with `*` for by name."""
    module, _, path = name.partition(":")
    thing = reduce(getattr, path.split("."), import_module(module))
    if isinstance(thing, property | cached_property) or not callable(thing):
        return ["attribute"]
    if not inspect.isclass(thing):
        return _parameters(thing)
    facts = ["class", *(f"is {base.__name__}" for base in thing.__mro__ if base.__name__ in _BASES)]
    if is_dataclass(thing):
        facts.append("is dataclass")
    return facts if path in _MADE_FOR_US else facts + _parameters(thing)


def _parameters(function):
    facts, required = [], 0
    for position, one in enumerate(inspect.signature(function).parameters.values(), 1):
        is_required = one.default is one.empty
        required += is_required and one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)
        default = "" if is_required else f"={one.default!r}"
        if one.kind is one.VAR_POSITIONAL:
            facts.append(f"{position} and more")
        elif one.kind is one.KEYWORD_ONLY:
            facts.append(f"* {one.name}{default}")
        elif one.kind is one.POSITIONAL_OR_KEYWORD:
            facts.append(f"{position} {one.name}{default}")
    return [*facts, f"needs {required}"]


def offered(name, then):
    """`facts_of`, with the weaker facts that follow from them, since a call may become freer."""
    now = facts_of(name)
    for fact in list(now):
        place, _, parameter = fact.partition(" ")
        if place.isdigit() or place == "*":
            bare = parameter.partition("=")[0]
            now += (f"{place} {bare}", f"* {parameter}", f"* {bare}")
        elif place == "needs":
            now += (f"needs {count}" for count in range(int(parameter), len(then)))
    return now
