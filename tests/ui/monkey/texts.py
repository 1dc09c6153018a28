"""What the monkey types and pastes."""

from tests import records

JUNK = ["", " ", "0", "14", "-1", "2.5", "<b>x", "((", "999999999999", "=1+1", "not", "x", "&"]
NUMBERS = ["0", "1", "2", "3", "4", "5", "5", "7", "11", "13", "13", "20", "40"]
HOLDINGS = ["AQ2", "543", "Kxx", "AJ9x", "KQT32", "xx", "J"]
# By a word in the name of the box. The first that matches wins.
LIKELY = {
    "missing": ["1", "2", "4", "5", "8", "13", "QJxx", "Kxx", "Qxxxx"],
    ": cards": ["", "AKQ2.K73.J52.Q84", "JT987.A2.KQ3.A32", "AQ...", ".Kxx..", "AA...", "AK"],
    "description": [
        *("", "15-17 hcp, balanced", "5+ spades", "6 hearts, 5-10 hcp", "0-11 hcp", "37 hcp"),
        *("8+ fit", "has SA", "13 clubs", "5 spdes", "4+ diamonds or 4+ clubs", "2 aces"),
    ],
    "contract": ["4S", "3nt", "6hx", "9S"],
    "the cards played": ["h5 2 6 a", "sk x x", "East dropped the SJ", "W followed to two hearts"],
    "event": ["N: 12+ hcp", "NS: 8+ fit", "W: has HQ", "N: 38 hcp", "E: 5431; W: balanced"],
    "several seats": ["", "East or West has a void", "N: 4 spdes"],
    "calls": ["", "1nt p 2c", "1h x 2h 2s", "p 1d 1s x", "2s ap", "1nt-2c", "1s 1c", "ap"],
    "shows": ["", "12-14 hcp, balanced", "5+ spades", "37 hcp", "5 spdes"],
    "script": ["condition hcp(north) > 14", "predeal south SAK\ncondition 1", "condition hcp("],
    "find": ["5", "Qxxx", "AJ9x Kxx", "4432", "15-17", "1NT P 2C", "yarborough", "W: has HQ"],
    "north": HOLDINGS,
    "south": HOLDINGS,
    "": [*HOLDINGS, "1NT P 2C X", "5-4", "Ks Kh", "A K Q", "Lesson 4.1"],
}


def to_type(box, random):
    name = box.accessibleName().lower()
    likely = next(texts for word, texts in LIKELY.items() if word in name)
    return random.choice(JUNK if random.random() < 0.12 else likely)


def to_paste(random):
    table = records.random_table(random.randrange(20))
    written = random.choice(records.WRITERS)(table)
    return random.choice((written, written, "AKQ2.K73.J52.Q84", LIKELY["script"][1], "junk"))


def write_files(folder):
    """Some for the monkey to open, beside those that it will save."""
    tables = [records.random_table(seed) for seed in range(3)]
    for name, text in {
        "three.pbn": "\n".join(map(records.as_pbn, tables)),
        "one.lin": records.as_lin(tables[0]),
        "strong.dlr": LIKELY["script"][0],
        "damaged.json": '{"version',
    }.items():
        (folder / name).write_text(text, encoding="utf-8")
