"""Right answers, worked out independently of the product."""

import json
from pathlib import Path


def load(name):
    return json.loads((Path(__file__).parent / "data" / f"{name}.json").read_text())
