"""Make the pictures of the window in docs/images. With no desktop, run it under xvfb-run."""

import sys
import tempfile
import time
from pathlib import Path

from bridgecalc.files.handouts.shelf import model_lessons
from bridgecalc.files.settings import Settings
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.situation import parse_situation
from bridgecalc.ui.app import start_application
from bridgecalc.ui.printing.handout.commands import open_handouts
from bridgecalc.ui.printing.handout.dialog import HandoutDialog
from bridgecalc.ui.window import Window

IMAGES = Path(__file__).parent / "images"
WEAK_TWO = "N: 432.AJ93.K32.Q32; S: A5.KT82.AQ54.K54; E: 6 spades, 5-10 hcp"
BOARD = (
    "N: AJT32.K32.Q32.32; S: K987.AQ4.AK4.A54; auction: W 2H P P X P 3H P 3S P 4S AP; "
    "play: HJ 2 5 A, SK 4 2 5, S7 6"
)


def main() -> None:
    application = start_application()

    def snap(name: str, dialog: HandoutDialog | None = None) -> None:
        deadline = time.monotonic() + 0.5
        while (
            (dialog or window.tabs.current).busy or window.dock.busy or time.monotonic() < deadline
        ):
            application.processEvents()
            time.sleep(0.01)
        if not (dialog or window).grab().save(str(IMAGES / f"{name}.png")):
            sys.exit(f"Cannot write {name}.png in {IMAGES}")

    with tempfile.TemporaryDirectory() as home:
        window = Window(Settings(Path(home)))
        window.set_theme("light")
        window.resize(1024, 700)
        window.show()

        splits = window.tabs.open("splits").form
        two_suits = {"view": "two", "missing": "8", "west": 11, "east": 6}
        splits.restore(two_suits | {"first_split": "5-3", "second_split": "4-2"})
        snap("two-suits")

        window.tabs.open("suit-play")
        snap("suit-play")

        window.known.set_situation(parse_situation(WEAK_TWO))
        window.tabs.open("splits").form.restore({"view": "cards", "west": 13, "east": 13})
        snap("window")

        window.known.open_board(parse_board(BOARD))
        window.tabs.open("splits").form.restore({"view": "story"})
        snap("board")

        open_handouts(window, list(model_lessons())[-1:])
        editor = window.findChild(HandoutDialog)
        snap("handout", editor)
        editor.reject()

        window.dock.pages.choose("Hands")
        window.set_theme("dark")
        window.tabs.open("odds").form.examples["Opening bids"].trigger()
        snap("odds")


if __name__ == "__main__":
    main()
