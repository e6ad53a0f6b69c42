"""Whether a bot's source shows that it uses the built-in bots."""

import pytest

from nomercy.bundles.borrowing import uses_built_ins

MINE = "class Mine(Bot):\n    def choose(self, view):\n        {}\n".format
OTHERS = {
    "helper.py": "from nomercy.bots import *\ndef ask(): return GreedyBot()\ndef own(): return 1",
    "test_bot.py": "from nomercy.bots import RandomBot\nclass Mine(RandomBot): pass",
    "broken.py": "def (",
}


@pytest.mark.parametrize(
    ("source", "uses"),
    [
        ("from nomercy.bots import SearchBot as S\nclass Mine(S): pass", True),
        ("import nomercy\nclass Mine(nomercy.bots.SearchBot): pass", True),
        ("from nomercy import Bot, bots\nG = bots.GreedyBot()\n" + MINE("G.choose(view)"), True),
        ("try:\n import nomercy.bots.greedy as g\nexcept Exception: pass\n" + MINE("g.x"), True),
        (MINE("from nomercy.bots import CounterBot"), True),
        (MINE("import_module('nomercy.bots')"), True),
        ("from helper import ask as a\n" + MINE("a()"), True),
        ("from .helper import *\n" + MINE("ask()"), True),
        (MINE("import helper; helper.ask()"), True),
        ("import helper, broken\n" + MINE("helper.own(broken)"), False),
        ("from nomercy import Bot, bots\n" + MINE("return 1"), False),
        ("class RandomBot(Bot): pass\nclass Mine(RandomBot): pass", False),
        ("from nomercy.bots import *\ndef test(): play(Mine, GreedyBot)\n" + MINE("0"), False),
        (MINE("x") + "if __name__ == '__main__':\n from nomercy.bots import GreedyBot as x", False),
    ],
)
def test_only_what_the_playing_class_reaches_counts(source, uses):
    files = {path: text.encode() for path, text in (OTHERS | {"bot.py": source}).items()}
    assert uses_built_ins(files, "bot.py", "Mine") is uses
