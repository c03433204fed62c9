"""The command line. docs/commands.md is its manual."""

import io
import os
import sys
from collections.abc import Sequence

from housebowl.cli.commands import app
from housebowl.cli.output import complain, discard_output, explain


def main(arguments: Sequence[str] | None = None) -> None:
    """Runs one command, and exits with its status."""
    if sys.stdin is None:  # closed by the shell
        sys.stdin = io.TextIOWrapper(io.BytesIO())
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A team's name may hold letters that the terminal's encoding lacks.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        try:
            app(args=arguments, prog_name="housebowl")
        finally:
            sys.stdout.flush()
    except OSError as error:
        discard_output()
        if not isinstance(error, BrokenPipeError):
            complain(explain(error))
        sys.exit(1)
    except MemoryError:
        complain("there is not enough memory for this; give it a smaller file or job")
        sys.exit(1)
    except Exception as error:
        if os.environ.get("HOUSEBOWL_TRACEBACK"):
            raise
        complain(f"this is a bug in housebowl: {error!r}; set HOUSEBOWL_TRACEBACK=1 for the details to report")
        sys.exit(1)
