"""Where the command starts. It imports nothing until it is ready for Ctrl-C."""

import sys


def main() -> None:
    try:
        from deckwright import cli

        cli.main()
    except (KeyboardInterrupt, RuntimeError, ImportError) as error:
        # Python wraps an interruption that comes while a class or a compiled module is made.
        if not any(isinstance(one, KeyboardInterrupt) for one in (error, error.__cause__)):
            raise
        print("error: interrupted; no output was left half written", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    main()
