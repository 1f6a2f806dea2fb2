"""Where the double-click app starts."""

import multiprocessing
import os
import sys
from pathlib import Path


def start() -> None:
    # A worker is this same program, started again. It must not open a window.
    multiprocessing.freeze_support()
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # Windows gives an app with a window no console.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115

    from builder import cli, ui
    from builder.data_folder import data_folder

    # numba would otherwise write into the app itself, which breaks its signature on macOS.
    os.environ.setdefault("NUMBA_CACHE_DIR", str(data_folder() / "compiled"))

    match sys.argv[1:]:
        case [given] if Path(given).is_file():
            # The window opens it, since an error on a console would not be seen.
            sys.exit(ui.run(Path(given)))
        case _:
            cli.main()


if __name__ == "__main__":
    start()
