"""The command line: the only code that prints or exits."""

import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path

import click

from deckwright.cli import codes
from deckwright.cli.terminal import complain
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.located import NOWHERE

_INTERRUPTED = 130
_WANTS_JSON = "deckwright.wants_json"
_OUR_FAULT = (
    "Deckwright failed: {name}: {error}. This is our fault, so please report it; "
    "DECKWRIGHT_DEBUG=1 shows where it happened"
)


class _Commands(click.Group):
    """Imports a command only when it is called."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(file.stem for file in Path(__file__).with_name("commands").glob("[!_]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"deckwright.cli.commands.{cmd_name}").command
        command.name = cmd_name
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Read here, since a wrong call never gets as far as its command's own options.
        typed = " ".join(args).lower().replace("=", " ")
        ctx.meta[_WANTS_JSON] = " --format json " in f" {typed} "
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except click.ClickException as error:
            _report(ctx, codes.WRONG_CALL.at(NOWHERE, problem=error.format_message()))
            raise
        except (click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except KeyboardInterrupt:
            reason, status = "interrupted; no output was left half written", _INTERRUPTED
        except OSError as error:
            name = f": {error.filename}" if error.filename else ""
            reason, status = f"{(error.strerror or str(error)).lower()}{name}", 1
        except Exception as error:
            if os.environ.get("DECKWRIGHT_DEBUG"):
                raise
            reason, status = _OUR_FAULT.format(name=type(error).__name__, error=error), 1
        _report(ctx, codes.STOPPED.at(NOWHERE, reason=reason))
        complain(reason)
        sys.exit(status)


def _report(context: click.Context, diagnostic: Diagnostic) -> None:
    """A program that asked for JSON gets its one object, however the command ends."""
    if context.meta[_WANTS_JSON]:
        from deckwright.cli.reporting import say_json

        say_json([diagnostic])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="deckwright", message="deckwright %(version)s")
def deckwright() -> None:
    """Check tabletop missions and cards, and make maps, cards, sheets and a website of them."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")
    # Our arrays are small: NumPy's own threads would only spin, for 0.1 s at each start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # or it searches every library
    # Nearly all that a run makes lives to its end, so most collections would find nothing.
    gc.set_threshold(1_000_000, 20, 20)
    # Typst's threads want Python's lock often and briefly, and would wait 5 ms each time.
    sys.setswitchinterval(0.001)
    try:
        deckwright(prog_name="deckwright")
    finally:
        gc.freeze()
