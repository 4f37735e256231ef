"""The `fourfold` command."""

import signal
import sys

from ._core import run_command


def main() -> None:
    # The command has its own answer to Ctrl-C.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(run_command(["fourfold", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
