"""Runs a command, and ends its output with the peak memory of its largest process, in MiB.

A process inherits its parent's peak, so the benchmark, which grows large, cannot be the one that starts the command.
"""

import resource
import subprocess
import sys

if __name__ == "__main__":
    status = subprocess.call(sys.argv[1:])
    # macOS counts bytes, and Linux kibibytes.
    print("\n", resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
    sys.exit(status)
