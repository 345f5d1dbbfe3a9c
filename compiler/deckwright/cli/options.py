"""The arguments that commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from deckwright.core.spelling import fold, is_language

Command = TypeVar("Command", bound=Callable[..., object])

path_argument = click.argument("path", required=False, type=click.Path(exists=True, path_type=Path))
format_option = click.option(
    "--format",
    "report_format",
    type=click.Choice(["text", "json", "github"], case_sensitive=False),
    default="text",
    help="How to report: for people, as one JSON object, or as GitHub annotations.",
)


def split_commas(
    _context: click.Context, _option: click.Parameter, values: tuple[str, ...]
) -> tuple[str, ...]:
    """For an option that may be repeated, or given as `a,b`."""
    names = (name.strip() for value in values for name in value.split(","))
    return tuple(dict.fromkeys(filter(None, names)))


def output_option(default: str) -> Callable[[Command], Command]:
    return click.option(
        "-o",
        "--output",
        "folder",
        type=click.Path(path_type=Path),
        default=default,
        show_default=True,
        help="The folder to write to.",
    )


def only_option(outputs: tuple[str, ...]) -> Callable[[Command], Command]:
    """Some of `outputs`; all of them by default."""

    def choose(
        context: click.Context, option: click.Parameter, values: tuple[str, ...]
    ) -> tuple[str, ...]:
        choice = click.Choice(outputs, case_sensitive=False)
        names = split_commas(context, option, values)
        return tuple(choice.convert(name, option, context) for name in names) or outputs

    return click.option(
        "--only", multiple=True, callback=choose, metavar=",".join(outputs), help="What to write."
    )


def _languages(
    context: click.Context, option: click.Parameter, values: tuple[str, ...]
) -> tuple[str, ...]:
    languages = tuple(map(fold, split_commas(context, option, values)))
    for language in languages:
        if not is_language(language):
            raise click.BadParameter(f"`{language}` is not a language code such as `en` or `fr`")
    return languages


language_option = click.option(
    "--lang",
    "languages",
    multiple=True,
    callback=_languages,
    metavar="en,fr",
    help="The languages to write; by default, all of the pack's.",
)
select_option = click.option(
    "--select",
    multiple=True,
    callback=split_commas,
    metavar="ID,KIND",
    help="Only these documents, by id or by kind.",
)
