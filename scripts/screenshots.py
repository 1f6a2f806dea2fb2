"""Takes the manual's pictures again: python scripts/screenshots.py [NAME…] [--to FOLDER]

It needs no display, but Chromium for the phones, and fonts for the sample cards' scripts and emoji.
Each picture is a function in scripts/pictures, named as its file is.
"""

import argparse
import os
import tempfile
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--to", type=Path, default=Path(__file__).parent.parent / "docs/images")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(QT_QPA_PLATFORM="offscreen", XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        from pictures import PICTURES, take

        if unknown := set(options.names) - set(PICTURES):
            parser.error(f"there is no picture called {', '.join(sorted(unknown))}")
        for name in options.names or PICTURES:
            take(name, options.to / f"{name}.png")
            print(name, flush=True)


if __name__ == "__main__":
    main()
