"""Release 1's commands take the arguments, flags and values that they took, with their defaults."""

from pathlib import Path

import click
import pytest

from deckwright.cli import deckwright as command_line

ROOT = click.Context(command_line, **command_line.context_settings)
SWITCH = (False, ())
FORMAT = {"--format": ("text", ("text", "json", "github"))}
LANG = {"--lang": (None, ("en", "en,fr", "de"))}
PAPER = {
    "--paper": ("a4", ("a4", "letter", "A4")),
    "--backs": ("none", ("none", "long-edge", "short-edge", "fold")),
    "--back-offset": (None, ("1,2", "-0.5,1.5")),
    "--save-ink": SWITCH,
    "--print-shop": SWITCH,
}
SEEDS = ("0", "1000000000000")

# For each flag: its default, or None if the command works one out; and values that it takes.
FLAGS = {
    "analyse": {"--move": (6, ("2", "24")), "-o/--output": (None, ("out",)), **LANG},
    "ask": {},
    "build": {
        "-o/--output": ("build", ("out",)),
        "--only": (None, ("maps", "cards", "sheets", "site", "maps,cards")),
        "--select": (None, ("grit", "grit,boarding/mission")),
        **LANG,
        **PAPER,
    },
    "check": {"--strict": SWITCH, "--print": SWITCH},
    "completion": {},
    "explain": {},
    "export": {
        "-o/--output": ("export", ("out",)),
        "--only": (None, ("png", "tabletop", "json", "zip", "png,zip")),
        "--dpi": (300, ("30", "1200")),
        "--url": (None, ("https://example.org/tabletop",)),
        **LANG,
        **PAPER,
    },
    "new": {"--game": (None, ("boarding", "gears")), **LANG},
    "pieces": {"--terrain": (None, ("gallowdark-set=2",)), "--freeze": SWITCH},
    "playtest": {
        "--games": (200, ("1", "100000")),
        "--players": (None, ("1", "1,2,3,4")),
        "--seed": (1, SEEDS),
        "--replay": (None, SEEDS),
        "--bot": ("sensible", ("sensible", "random")),
        "--workers": (None, ("1", "256")),
        "-o/--output": (None, ("out",)),
    },
    "serve": {"--port": (8040, ("0", "65535")), "--open/--no-open": (True, ())},
    "show": {},
    "translations": {"--phrasebook": (None, ("de.yaml",)), **LANG},
}

# Each command's lists of arguments, the shortest first. The others take an optional path.
ARGUMENTS = {
    "completion": [["bash"], ["zsh"], ["fish"], ["powershell"]],
    "explain": [[], ["unknown-key"]],
    "new": [["pack"], ["boarding/mission", "Cold Start"]],
    "playtest": [[], ["rising-water"], ["rising-water", "."]],
}


def command_named(name):
    return command_line.get_command(ROOT, name)


def parse(name, *words):
    """Reads a call as the command does, and runs nothing. A wrong one raises `UsageError`."""
    return command_named(name).make_context(name, list(words), ROOT).params


@pytest.mark.parametrize("name", FLAGS)
def test_a_command_takes_its_arguments_and_flags(name, write):
    write({})
    calls = ARGUMENTS.get(name, [[], ["."]])
    assert len({repr(parse(name, *words)) for words in calls}) == len(calls)
    by_flag = {
        flag: one for one in command_named(name).params for flag in one.opts + one.secondary_opts
    }
    for spellings, (default, values) in {**FLAGS[name], **FORMAT}.items():
        for flag in spellings.split("/"):
            for words in [[flag, value] for value in values] or [[flag]]:
                parse(name, *calls[0], *words)
            found = parse(name, *calls[0])[by_flag[flag].name]
            if default is not None:
                assert (flag, str(found) if isinstance(found, Path) else found) == (flag, default)


@pytest.mark.parametrize("name", [[], *([name] for name in FLAGS)], ids=str)
@pytest.mark.parametrize("flag", ["-h", "--help"])
def test_everything_has_help(deckwright, name, flag):
    result = deckwright(*name, flag, text=True)
    assert (result.status, result.out[:6]) == (0, "Usage:")


def test_the_version_follows_the_name(deckwright):
    name, version = deckwright("--version", text=True).out.split()
    assert (name, version[0].isdigit()) == ("deckwright", True)
