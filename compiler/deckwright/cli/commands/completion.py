"""`deckwright completion`."""

import click
from click.shell_completion import get_completion_class

from deckwright.cli.options import format_option
from deckwright.cli.reporting import finish

# A plain zsh, as on a new Mac, has not loaded it.
_START_ZSH_COMPLETION = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i; }"


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish", "powershell"]))
@format_option
@click.pass_context
def command(context: click.Context, shell: str, report_format: str) -> None:
    """Print the script that makes Tab complete commands in a shell.

    \b
    bash         eval "$(deckwright completion bash)"
    zsh          eval "$(deckwright completion zsh)"
    fish         deckwright completion fish | source
    PowerShell   deckwright completion powershell | Out-String | Invoke-Expression
    """
    completer = get_completion_class(shell)
    assert completer is not None
    script = completer(
        context.find_root().command, {}, "deckwright", "_DECKWRIGHT_COMPLETE"
    ).source()
    if shell == "zsh":
        tag, _, rest = script.partition("\n")  # zsh knows a saved script by its first line
        script = f"{tag}\n{_START_ZSH_COMPLETION}\n{rest}"
    finish(report_format, [], {"script": script}, script)
