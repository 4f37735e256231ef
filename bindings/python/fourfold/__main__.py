"""The `fourfold` command."""

import signal
import sys

from ._core import run_command


def main() -> None:
    # The command installs its own Ctrl-C handler, so remove Python's.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(run_command(["fourfold", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
