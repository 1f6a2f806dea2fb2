"""Install what is missing into .venv, then run `builder` with these arguments."""

import os
import subprocess
import sys

from environment import prepare

if __name__ == "__main__":
    # -P keeps a folder called "builder" in the caller's folder from being imported instead.
    command = [str(prepare()), "-P", "-m", "builder", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(130)
