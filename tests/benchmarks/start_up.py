"""From process start to the first answer and its chart, beside bare windows.

The screen is watched from outside, so that the standalone app is timed just as the source is.
It is among the programs if it has been built, or if BRIDGECALC_APP names it.
"""

import compileall
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import numpy as np
from PySide6.QtGui import QColor, QGuiApplication, QImage

from bridgecalc.ui.theme import LIGHT

RUNS = int(os.environ.get("RUNS", "15"))
ROOT = Path(__file__).parents[2]
APP = Path(os.environ.get("BRIDGECALC_APP", ROOT / "dist" / "bridgecalc" / "bridgecalc"))
# Only a table with rows in it has the first colour, and only a chart's bars have the second.
STRIPE, BAR = LIGHT.stripe, LIGHT.series[0]

BARE = """
from PySide6 import QtWidgets
application = QtWidgets.QApplication([])
window = QtWidgets.QMainWindow()
{}
window.setCentralWidget(content)
window.resize(1180, 760)
window.show()
application.exec()
"""
LABEL = f"""
from PySide6.QtGui import QColor, QPalette
content = QtWidgets.QLabel("67.83%", autoFillBackground=True, palette=QPalette(QColor("{STRIPE}")))
"""
PLOT = f"""
import pyqtgraph as pg
content = pg.PlotWidget()
content.addItem(pg.BarGraphItem(x=[0, 1, 2], height=[68, 28, 4], width=0.8, brush="{BAR}"))
"""

TWO_HANDS = {"N": ["432.AJ93.K32.Q32", ""], "S": ["A5.KT82.AQ54.K54", ""]}
RANGE = {"low": 15, "high": 17}  # a wider one would select every row in view, and hide the stripes
# The settings, then the peer and the target of the first answer.
STARTS = {
    "First launch": ({}, "window", 2),
    "Reopening on Point counts": ({"tab": "points", "forms": {"points": RANGE}}, "window", 2),
    "Reopening with two hands known": ({"known": TWO_HANDS}, "plot", 1.25),
}
CHART_TARGET = 1.25


def screen(*area):
    return QGuiApplication.primaryScreen().grabWindow(0, *area).toImage()


def patch_of(colour):
    """A point in a solid patch of this colour, if the screen has one."""
    image = screen().convertToFormat(QImage.Format.Format_RGB32)
    same = np.frombuffer(image.constBits(), np.uint32) == QColor(colour).rgb()
    same = same.reshape(image.height(), image.width())
    solid = same[:-4, :-4] & same[4:, :-4] & same[2:-2, 2:-2] & same[:-4, 4:] & same[4:, 4:]
    return next(((int(x) + 2, int(y) + 2) for y, x in np.argwhere(solid)[:1]), None)


def wait_for(condition, pause=0.002):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline, "the colour watched for never came on screen"
        time.sleep(pause)
    return found


class Program:
    """A first run finds where its colours come on screen, and later runs watch only there."""

    def __init__(self, command, colours, settings=None):
        self.command, self.settings = command, {"version": 1, "theme": "light", **(settings or {})}
        self.points, self.runs = {}, []
        with self.running():
            wait_for(lambda: all(map(patch_of, colours)), pause=0.2)
            time.sleep(0.5)
            self.points = {colour: patch_of(colour) for colour in colours}

    def shows(self, colour):
        return screen(*self.points[colour], 1, 1).pixelColor(0, 0) == QColor(colour)

    @contextmanager
    def running(self):
        with tempfile.TemporaryDirectory() as home:
            Path(home, "settings.json").write_text(json.dumps(self.settings))
            began = time.perf_counter()
            env = os.environ | {"BRIDGECALC_HOME": home}
            with subprocess.Popen(self.command, env=env, cwd=ROOT) as process:
                try:
                    yield began
                finally:
                    process.kill()
        wait_for(lambda: not any(map(self.shows, self.points)))

    def run(self):
        times = {}
        with self.running() as began:
            for colour in self.points:
                wait_for(lambda colour=colour: self.shows(colour))
                times[colour] = 1000 * (time.perf_counter() - began)
        self.runs.append(times)

    def ms(self, colour):
        return median(times[colour] for times in self.runs)


def main():
    _application = QGuiApplication.instance() or QGuiApplication([])
    compileall.compile_dir(ROOT / "bridgecalc", quiet=1)  # as installed
    window = Program([sys.executable, "-c", BARE.format(LABEL)], [STRIPE])
    plot = Program([sys.executable, "-c", BARE.format(PLOT)], [BAR])
    commands = {"": [sys.executable, "-m", "bridgecalc"]}
    if APP.exists():
        commands[", standalone"] = [APP]
    ours = {
        (start, kind): Program(command, [STRIPE, BAR], settings)
        for kind, command in commands.items()
        for start, (settings, *_) in STARTS.items()
    }
    for _ in range(RUNS):
        for program in (window, plot, *ours.values()):
            program.run()
    peers = {"window": window.ms(STRIPE), "plot": plot.ms(BAR)}
    print("The bare window takes {window:.0f} ms, and with a plot {plot:.0f} ms.\n".format(**peers))
    print("| Start | First answer | Ratio | Target | Chart | Ratio to plot | Target |")
    print("|---|---|---|---|---|---|---|")
    for (start, kind), program in ours.items():
        settings, peer, target = STARTS[start]
        answer, chart = program.ms(STRIPE), program.ms(BAR)
        print(
            f"| {start}{kind} | {answer:.0f} ms | {answer / peers[peer]:.2f} × {peer} | {target} "
            f"| {chart:.0f} ms | {chart / peers['plot']:.2f} "
            f"| {'' if 'known' in settings else CHART_TARGET} |"
        )


if __name__ == "__main__":
    main()
