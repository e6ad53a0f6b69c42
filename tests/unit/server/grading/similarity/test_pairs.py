"""Which bots are reported as alike."""

import ast
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nomercy.authoring.scaffold import named_starter
from nomercy.bundles.bundle import files_of, pack
from nomercy.languages.records import NAMES
from nomercy.languages.starter import SEARCH
from nomercy_server.grading.similarity import fingerprints, pairs
from nomercy_server.grading.similarity.fingerprints import Fingerprinted, fingerprint
from nomercy_server.grading.similarity.pairs import find_pairs
from nomercy_server.grading.similarity.published import PUBLISHED
from tests.support import ROOT
from tests.support.coursework import DISGUISED, INDEPENDENT, ORIGINAL, STARTER

HANDOUT = (ROOT / "examples/watcher.py").read_text()


def read(bot):
    files = bot if isinstance(bot, dict) else STARTER | {"bot.py": bot}
    encoded = {path: c if isinstance(c, bytes) else c.encode() for path, c in files.items()}
    return fingerprint(pack(encoded).archive)


def compare(*bots):
    return find_pairs([read(bot) for bot in bots])


def found(*bots):
    return {(pair.first, pair.second): pair.similarity for pair in compare(*bots).pairs}


def test_a_disguised_copy_is_found_and_nobody_else():
    assert found(ORIGINAL, DISGUISED) == {(0, 1): 1}
    assert found(STARTER, *INDEPENDENT, ORIGINAL, STARTER, DISGUISED) == {(4, 6): 1}


def test_a_class_of_three_copies_has_three_pairs():
    assert found(ORIGINAL, ORIGINAL, DISGUISED) == {(0, 1): 1, (0, 2): 1, (1, 2): 1}


def test_identical_uploads_are_a_pair_however_short_unless_they_are_the_starter():
    changed = STARTER["bot.py"].decode().replace("held -", "held + move.card.points / 50 -")
    from_windows = {"mine.py": changed.replace("\n", "\r\n")}
    findings = compare(STARTER, STARTER, changed, from_windows, changed.replace("50", "60"))
    assert [(*pair[:3], pair.identical) for pair in findings.pairs] == [(2, 3, 1, True)]
    assert findings.too_short == 3
    assert len(found(*[changed] * 12)) == 66


@pytest.mark.parametrize("language", NAMES)
def test_no_languages_starter_is_in_a_pair(language):
    assert found(named_starter("A", language), named_starter("A", language)) == {}


@pytest.mark.parametrize("place", range(len(PUBLISHED)), ids=[one.label for one in PUBLISHED])
def test_a_copy_of_a_built_in_or_an_example_is_found(place):
    assert found(files_of(PUBLISHED[place].archive()))[0, 1 + place] == 1


def test_a_built_in_is_not_excused_because_most_have_copied_it():
    search = (ROOT / "sdk/nomercy/bots/search.py").read_text()
    copies = found(*(search.replace("wins", f"w{n}").replace("300", "99") for n in range(12)))
    place = 12 + [one.label for one in PUBLISHED].index("built-in search")
    assert [copies[n, place] for n in range(12)] == [1] * 12


@pytest.mark.parametrize("language", NAMES)
def test_the_search_template_and_its_kit_are_nobodys_own_code(language):
    search = named_starter("Mine", language, SEARCH)
    findings = compare(search, search)
    assert (findings.pairs, findings.too_short) == ([], 2)


def test_padding_hides_nothing_and_a_part_copied_ranks_lower():
    padded = DISGUISED | {"more.py": HANDOUT}
    half = INDEPENDENT[0] + ORIGINAL[ORIGINAL.index("    def swap_gain") :]
    first, *rest = (pair for pair in compare(half, ORIGINAL, padded).pairs if pair.second < 3)
    assert first[:3] == (1, 2, 1)
    assert len(rest) == 2
    assert all(0.4 <= pair.similarity < 0.7 for pair in rest)


def test_what_most_of_a_large_class_has_is_ignored():
    own = [ORIGINAL, *INDEPENDENT, *[STARTER["bot.py"]] * 7]
    bots = [{"bot.py": bot, "handout.py": HANDOUT} for bot in own]
    findings = compare(*bots, DISGUISED)
    assert [pair[:3] for pair in findings.pairs if not pair.identical] == [(0, 11, 1)]
    assert findings.common_tokens > 100


def test_other_languages_are_compared_too():
    source = (ROOT / "examples/javascript/bot.js").read_text()
    copy = re.sub(r"\b(worth|held|move|stream)\b", r"my_\1", re.sub(r"// .*\n", "", source))
    assert found({"bot.js": source}, {"src/main.mjs": copy.replace("\n", " ")})[0, 1] == 1


@pytest.mark.parametrize("bots", [[], [ORIGINAL], [{}, {"bot.py": ""}]])
def test_next_to_nothing_has_no_pairs(bots):
    assert found(*bots) == {}


def test_pairs_past_the_limit_are_counted(monkeypatch):
    monkeypatch.setattr(pairs, "MOST_PAIRS", 4)
    findings = compare(*[ORIGINAL] * 4)
    assert (len(findings.pairs), findings.more_pairs) == (4, 2)


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.randoms(use_true_random=False), st.sampled_from(["\n", "\r\n"]))
def test_order_names_and_layout_make_no_difference(random, newline):
    tree = ast.parse(ORIGINAL)
    random.shuffle(tree.body[-1].body)
    tree.body[-1].body.sort(key=lambda node: isinstance(node, ast.FunctionDef))
    source = ast.unparse(tree)
    for name in random.sample(["view", "move", "score", "seen", "gain", "urgency", "left"], 4):
        source = re.sub(rf"\b{name}\b", f"größe_{random.randrange(99)}", source)
    assert found(ORIGINAL, source.replace("\n", f"  # note{newline}")) == {(0, 1): 1}


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.sets(st.integers(1, 60), min_size=15), max_size=6))
def test_the_index_agrees_with_comparing_every_pair(bundles):
    expected = {
        (i, j): len(one & other)
        for j, other in enumerate(bundles)
        for i, one in enumerate(bundles[:j])
        if len(one & other) >= max(20, 0.4 * min(len(one), len(other)))
    }
    findings = find_pairs(
        [Fingerprinted(np.array(list(bundle), np.uint64), []) for bundle in bundles]
    )
    assert {(pair.first, pair.second): pair.tokens for pair in findings.pairs} == expected


def test_what_is_left_out_is_named_and_the_rest_compared(monkeypatch):
    monkeypatch.setattr(fingerprints, "MOST_TOKENS", 1000)
    bot = DISGUISED | {
        "README.md": "Prose goes without saying.",
        "model.npz": b"\0\1",
        "notes.txt": "",
        "node_modules/left-pad/index.js": "let a",
        "compiled.py": b"\0",
        "table.py": f"W = {[-0.5, 1] * 2000}\n#" + "." * 2**20,
        "x.py": "a = b\n" * 1000,
        "y.py": "a = b\n",
    }
    left_out = dict(read(bot).left_out)
    assert re.fullmatch(r"from line \d+, past the bot's first 1,000 tokens", left_out.pop("x.py"))
    assert left_out == {
        "compiled.py": "binary",
        "table.py": "all but its first MiB",
        "y.py": "past the bot's first 1,000 tokens",
        "model.npz and 1 more": "not source code",
        "node_modules/left-pad/index.js": "an installed package",
    }
    assert found(ORIGINAL, bot) == {(0, 1): 1}


def test_a_file_that_is_slow_to_read_is_given_up(monkeypatch):
    monkeypatch.setattr(fingerprints, "_MOST_SECONDS", 0.2)
    ((file, reason),) = read({"slow.js": "/* " * 300_000}).left_out
    assert (file, reason[:19]) == ("slow.js", "not read to its end")
