"""How a command ends: with a message, never a traceback, if the user can put the cause right."""

import signal
import sys
from collections.abc import Callable


class UserError(Exception):
    """A refusal that is shown as a message, with no traceback."""


def report(error: UserError | OSError) -> int:
    """Print a refusal and return the exit status for it."""
    print(f"Error: {error}\nNothing was changed.", file=sys.stderr)
    return 1


def exit_status(command: Callable[[], None]) -> int:
    """Run a command. SIGTERM stops it as Ctrl-C does, so that it cleans up."""
    received = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    earlier = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        command()
    except BaseException as error:
        # Libraries turn an interrupt into errors of their own.
        if received:
            print("Stopped before the end. Run the command again to finish.", file=sys.stderr)
            return 128 + received[0]
        if isinstance(error, UserError | OSError):
            return report(error)
        raise
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
    return 0
