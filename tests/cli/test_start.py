"""The command as a shell starts it."""

import os
import signal
import subprocess
import sys

import pytest

INTERRUPTED_AT = """
import sys
class Interrupt:
    def find_spec(self, name, *_):
        if name == sys.argv[-1]:
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupt())
from deckwright.__main__ import main
main()
"""


@pytest.mark.parametrize("module", ["deckwright.cli", "click", "deckwright.cli.commands.check"])
def test_ctrl_c_while_it_is_importing_prints_one_line(module):
    command = [sys.executable, "-c", INTERRUPTED_AT, "check", module]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 130
    assert done.stderr == "error: interrupted; no output was left half written\n"


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_while_a_worker_starts_reaches_only_the_command(request):
    from deckwright.pipeline.interruptions import starting_workers

    interrupts_both = "import os; os.kill(os.getppid(), 2); os.kill(os.getpid(), 2); print('on')"
    # A shell starts its background jobs deaf to Ctrl-C.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    with pytest.raises(KeyboardInterrupt), starting_workers():
        done = subprocess.run([sys.executable, "-c", interrupts_both], capture_output=True)
    assert (done.stdout, done.stderr) == (b"on\n", b"")


def test_the_script_for_zsh_starts_its_completion_first(deckwright):
    script = deckwright("completion", "zsh").json["script"]
    assert script.startswith("#compdef deckwright\n")
    assert script.index("compinit") < script.index("    compdef ")
