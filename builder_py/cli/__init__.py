"""The `rulewright` command."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ..core.refusal import Refusal
from . import terminal
from .arguments import options_in

REFUSED = 2
# What a shell reports for a program that SIGINT or SIGPIPE has ended.
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    # Imports make many objects and little garbage, so looking for it, now or at exit, costs a sixth of a short run.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    terminal.prepare()
    options = options_in(sys.argv[1:] if arguments is None else arguments)
    try:
        # One module for each command, so that `sheet` does not wait for MkDocs to load.
        status: int = import_module(f".{options.command}", __name__).run(options)
        sys.stdout.flush()
    except Refusal as refusal:
        terminal.complain(str(refusal))
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        terminal.complain(f"{error.filename or 'rulewright'}: {error.strerror or error}.")
        return REFUSED
    return status
