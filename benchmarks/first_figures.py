"""How long the strip takes to show its first figures after an edit, once the workers are warm.

    python benchmarks/first_figures.py

Each edit lands while the last one's batch is still running. The target is one second.
"""

import os
import statistics
import sys
import tempfile
import time

EDITS = {
    "kemps": ("race-to-finish", "doubling-the-stakes", "wild-cards", "drafting", "shared-pot"),
    "king": ("passing-cards", "doubling-the-stakes", "trump-suit", "scoring-cards", "shared-pot"),
}
TARGET_S = 1


def main() -> int:
    from PySide6.QtWidgets import QApplication

    from builder.games import place_block
    from builder.games.open_game import open_game
    from builder.ui.lab import FiguresStrip
    from builder.ui.session import Session

    app, slowest = QApplication([]), 0.0

    def wait_for_figures(strip: FiguresStrip) -> None:
        while strip.status.figure == "0":
            app.processEvents()
            time.sleep(0.002)

    for game, blocks in EDITS.items():
        session = Session(open_game(game))
        strip, waits = FiguresStrip(session), []
        wait_for_figures(strip)
        for block in blocks:
            began = time.perf_counter()
            session.edit(block, place_block(session.file.design, block))
            wait_for_figures(strip)
            waits.append(time.perf_counter() - began)
        strip.shut_down()
        slowest = max(slowest, *waits)
        print(f"{game}: median {statistics.median(waits):.2f} s, slowest {max(waits):.2f} s")
    return int(slowest > TARGET_S)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": home}
        sys.exit(main())
