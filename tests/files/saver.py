"""A process that saves as the app does: `python -m tests.files.saver FOLDER NAME SAVES [TROUBLE]`.

It says when it is ready, waits for a line, and then tells of each save or refusal.
"""

import os
import signal
import sys
from pathlib import Path

from bridgecalc.errors import InputError
from bridgecalc.files.handouts.shelf import Shelf
from bridgecalc.files.settings import Settings
from bridgecalc.files.situations import Saved, SavedSituations
from bridgecalc.reports.handouts.items import OwnText, Quiz

FILLER = "N: 1 hcp; " * 500
NOBODY = 65534


def save_setting(folder, name):
    settings = Settings(folder)
    settings.load()
    settings.set_parts("forms", {name: FILLER})
    settings.save()


def save_situation(folder, name):
    SavedSituations(folder).save(name, Saved(FILLER))


def save_item(folder, name):
    shelf, item = Shelf(folder), OwnText(name, Quiz(FILLER[:4000]))
    shelf.change(shelf.first, lambda handout: handout.putting(name, item))


SAVES = {"settings": save_setting, "situations": save_situation, "handout": save_item}


def saved(folder):
    """Each "FILE NAME" that is there."""
    settings, shelf = Settings(folder), Shelf(folder)
    settings.load()
    return {
        *(f"settings {name}" for name in settings.get("forms", {})),
        *(f"situations {name}" for name in SavedSituations(folder).all()),
        *(f"handout {item.text}" for item in shelf.file(shelf.first).read().items.values()),
    }


def meet(trouble):
    if trouble == "stall":  # with the lock held and the draft written, until it is killed
        os.fsync = lambda _: (print("stalled", flush=True), sys.stdin.readline())
    elif trouble == "full":  # the system then cuts a write short, as on a full disk
        import resource

        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (3 * len(FILLER) // 2,) * 2)
    elif trouble == "unprivileged" and os.geteuid() == 0:  # nothing is read-only to root
        os.setuid(NOBODY)


def main(folder, name, saves, trouble=""):
    meet(trouble)
    print("ready", flush=True)
    sys.stdin.readline()
    for number in range(int(saves)):
        for file, save in SAVES.items():
            try:
                save(Path(folder), f"{name}{number}")
                print(f"{file} {name}{number}", flush=True)
            except InputError as error:
                print(f"refused: {error}", flush=True)
    if trouble:
        print("still there:", *sorted(saved(Path(folder))), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
