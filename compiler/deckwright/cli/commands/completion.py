"""`deckwright completion`."""

import click
from click.shell_completion import get_completion_class

from deckwright.cli.options import format_option
from deckwright.cli.reporting import finish


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish", "powershell"]))
@format_option
@click.pass_context
def command(context: click.Context, shell: str, report_format: str) -> None:
    """Print the script that makes Tab complete commands in a shell.

    \b
    bash, zsh    eval "$(deckwright completion bash)"
    fish         deckwright completion fish | source
    PowerShell   deckwright completion powershell | Out-String | Invoke-Expression
    """
    completer = get_completion_class(shell)
    assert completer is not None
    script = completer(
        context.find_root().command, {}, "deckwright", "_DECKWRIGHT_COMPLETE"
    ).source()
    finish(report_format, [], {"script": script}, script)
