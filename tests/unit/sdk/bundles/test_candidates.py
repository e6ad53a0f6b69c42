"""Which file and class play. It is the student's own bot, or the upload is refused."""

from pathlib import Path

import pytest

from nomercy.bundles.bundle import files_of
from nomercy.bundles.entrants import folder_of, read_entrant
from nomercy.bundles.uploads import read_upload
from nomercy.errors import Cause, InputError
from nomercy.languages.records import LANGUAGES, NAMES
from nomercy.languages.starter import SEARCH, starter_files
from tests.support.bundles import save, zipped
from tests.support.notebooks import bot_cell, notebook

OLD, NEW = (bot_cell(name=name).encode() + b"\n" for name in ("Old", "New"))
STARTER = starter_files()
each_language = pytest.mark.parametrize("language", NAMES)


def what_plays(tmp_path, files):
    """It must be the same when the folder is submitted, and when its bundle is read again."""
    entrant = read_entrant(save(tmp_path / "bot", files))
    for archive in (read_upload(str(tmp_path / "bot")).content, entrant.bundle.archive):
        assert read_entrant(save(tmp_path / "again.zip", archive)).program == entrant.program
    return entrant


def refused(tmp_path, files):
    with pytest.raises(InputError) as caught:
        read_entrant(save(tmp_path / "refused", files))
    return caught.value


def edited(language, number=101):
    """The starter's main file, with one number changed."""
    main = LANGUAGES[language].main if language in LANGUAGES else "bot.py"
    source = starter_files(language)[main]
    assert b"-100" in source
    return main, source.replace(b"-100", b"-%d" % number)


def plays_number(entrant, number):
    return b"-%d" % number in files_of(entrant.bundle.archive)[entrant.main]


@each_language
@pytest.mark.parametrize("place", ["src/{}", "final/{}", "my_{}", "copy of {}"])
def test_an_untouched_starter_never_wins_over_the_students_own_bot(tmp_path, language, place):
    main, own = edited(language)
    files = starter_files(language)
    files[main] = files[main].replace(b"\n\n", b"\r\n\r\n\r\n")
    assert plays_number(what_plays(tmp_path, files | {place.format(main): own}), 101)


@each_language
def test_two_real_bots_are_refused_until_bot_toml_picks_one(tmp_path, language):
    (main, old), (_, new) = edited(language), edited(language, 102)
    copy = f"{Path(main).stem} (1){Path(main).suffix}"
    files = starter_files(language) | {main: old, copy: new}
    error = refused(tmp_path, files)
    assert error.problem.cause is Cause.SEVERAL_BOTS
    assert f"more than one bot: {main}, {copy}." in str(error)
    for number, name in {101: main, 102: copy}.items():
        picked = {"bot.toml": b'main = "%b"\n' % name.encode() + files.get("bot.toml", b"")}
        entrant = what_plays(tmp_path / str(number), files | picked)
        assert plays_number(entrant, number)
        assert ({main, copy} - {name}).isdisjoint(entrant.program.build or ())


@each_language
def test_the_starter_plays_only_if_there_is_nothing_else_or_it_is_picked(tmp_path, language):
    main, own = edited(language)
    files = starter_files(language)
    assert what_plays(tmp_path, files).main == main
    others = {f"{main}.txt": own, "final.zip": zipped({main: own}), f"tests/{main}": own}
    for name, content in (others | {f"plan{Path(main).suffix}": b"x = 1"}).items():
        assert "is the untouched starter" in str(refused(tmp_path / name, files | {name: content}))
    files["bot.toml"] = b'main = "%b"\n' % main.encode() + files.get("bot.toml", b"")
    assert what_plays(tmp_path / "picked", files | others).main == main


@each_language
def test_an_untouched_search_template_is_a_starter_too(tmp_path, language):
    main, own = edited(language)
    files = starter_files(language, SEARCH)
    assert what_plays(tmp_path / "alone", files).main == main
    assert plays_number(what_plays(tmp_path, files | {f"my_{main}": own}), 101)
    assert "is the untouched starter" in str(refused(tmp_path, files | {f"{main}.txt": own}))


BASE = b"from nomercy import Bot\nclass Base(Bot): pass"
JAVA, CPP, JS = map(starter_files, ("java", "cpp", "javascript"))
HELLO = b"class Main { public static void main(String[] a) { System.out.println(1); } }"
PLAYS = {
    "the same copy": ({"bot.py": OLD, "bot (1).py": OLD}, "bot.py:Old"),
    "helpers and tests": ({"bot.py": OLD, "tools.py": b"def (", "test_bot.py": NEW}, "bot.py:Old"),
    "a folder called test": ({"test/mine.py": OLD, "test/test_mine.py": NEW}, "mine.py:Old"),
    "imported opponents": (
        {"bot.py": OLD + b"if __name__ == '__main__':\n from foes import a", "foes/a.py": NEW},
        "bot.py:Old",
    ),
    "a base in a helper": (
        {"mine.py": b"from b import Base as B\nclass A(B):\n def choose(s, v): 1", "b.py": BASE},
        "mine.py:A",
    ),
    "an abstract base": (
        {"bot.py": OLD + b"    def f(s): raise NotImplementedError\nclass B(Old): pass"},
        "bot.py:B",
    ),
    "a class that builds on another": (
        {"bot.py": OLD + b"class B(Old):\n def choose(self, view): return super().choose(view)"},
        "bot.py:B",
    ),
    "beside the starter's class": ({"bot.py": STARTER["bot.py"] + NEW}, "bot.py:New"),
    "beside the search template's class": (
        {"bot.py": starter_files(template=SEARCH)["bot.py"] + NEW},
        "bot.py:New",
    ),
    "one that the starter imports": (
        {"bot.py": b"from agent import New\n" + STARTER["bot.py"], "agent.py": NEW},
        "agent.py:New",
    ),
    "a picked class": ({"bot.py": OLD, "b.py": NEW, "bot.toml": b'class = "New"'}, "b.py:New"),
    "a picked file": (
        {"bot.py": OLD, "src/bot.py": NEW, "bot.toml": rb"main = 'src\bot.py'"},
        "bot.py:New",
    ),
    "a notebook beside the starter": (
        STARTER | {"hw.ipynb": notebook(NEW.decode())},
        "hw.ipynb:New",
    ),
    "a notebook that overwrites it": (
        STARTER | {"hw.ipynb": notebook("%%writefile bot.py\n" + NEW.decode())},
        "bot.py:New",
    ),
    "a notebook that wrote it": (
        {"bot.py": OLD, "a.ipynb": notebook("%%writefile bot.py\n" + OLD.decode())},
        "bot.py:Old",
    ),
    "a tool in another language": ({"bot.py": OLD, "train.cpp": b"int main() {}"}, "bot.py:Old"),
    "an IDE's greeting": (JAVA | dict([edited("java")]) | {"Main.java": HELLO}, "Bot.java:None"),
    "a main in a comment": (
        CPP | dict([edited("cpp")]) | {"a.cpp": b"/* int main() { play<A>(); } */"},
        "bot.cpp:None",
    ),
    "the file that a command starts": (
        JS
        | {
            "b.js": edited("javascript")[1],
            "bot.toml": b'command = ["node", "bot.js"]\n' + JS["bot.toml"],
        },
        "bot.js:None",
    ),
    "index.js": ({"index.js": JS["bot.js"], "nomercy.cjs": JS["nomercy.cjs"]}, "index.js:None"),
}


@pytest.mark.parametrize("case", PLAYS)
def test_what_is_no_rival(tmp_path, case):
    files, expected = PLAYS[case]
    entrant = what_plays(tmp_path, files)
    assert f"{entrant.main}:{entrant.program.class_name}" == expected


RIVALS = {
    "a newer one with a syntax error": {"bot.py": OLD, "bot (1).py": NEW + b"def ("},
    "a newer one with a misspelt method": {"bot.py": OLD, "b.py": NEW.replace(b"choose", b"chose")},
    "an experiment that imports the bot": {"bot.py": OLD, "trial.py": b"import bot\n" + NEW},
    "a class that extends a whole bot": {"bot.py": OLD + b"class Weak(Old):\n    depth = 0"},
    "an adjusted starter": {"bot.py": STARTER["bot.py"] + b"Starter.thrift = 2\n" + NEW},
    "one that a comment mentions": {"bot.py": b"import os  # see new\n" + OLD, "new.py": NEW},
    "a notebook": {"bot.py": OLD, "hw.ipynb": notebook(NEW.decode())},
    "a broken notebook": {"bot.py": OLD, "hw.ipynb": notebook(NEW.decode())[:-9]},
    "a notebook outside": {"my-bot/bot.py": OLD, "out.ipynb": notebook(NEW.decode())},
    "a notebook that writes another": {
        "bot.py": OLD,
        "a.ipynb": notebook("%%writefile bot.py\n" + NEW.decode()),
    },
    "the same code with other data": {"a/bot.py": OLD, "b/bot.py": OLD, "b/w.json": b"1"},
    "two languages": {"bot.py": OLD} | dict([edited("rust")]),
    "a main that starts the other": JAVA
    | dict([edited("java")])
    | {"Main.java": HELLO.replace(b"System.out.println(1)", b"Bot.depth = 9; Bot.main(a)")},
    "an index.js": JS | dict([edited("javascript")]) | {"index.js": b"require('./bot.js')"},
    "too many to read": {f"{n}.py": OLD + b"#%d" % n for n in range(30)},
}


@pytest.mark.parametrize("case", RIVALS)
def test_what_is_a_rival(tmp_path, case):
    assert refused(tmp_path, RIVALS[case]).problem.cause is Cause.SEVERAL_BOTS


def test_main_among_the_parameters_is_not_taken_for_one(tmp_path):
    files = CPP | {"bot.toml": CPP["bot.toml"] + b'main = "bot.cpp"\n'}
    assert "move main above the line [parameters]" in str(refused(tmp_path, files))


def test_naming_the_main_file_picks_it_with_its_folder(tmp_path):
    save(tmp_path / "bot", {"bot.py": OLD, "new.py": NEW, "bot.toml": b'name = "Ada"'})
    entrant = read_entrant(str(tmp_path / "bot/bot.py"))
    assert entrant.program.class_name == "Old"
    sent = save(tmp_path / "sent.zip", read_upload(str(tmp_path / "bot/bot.py")).content)
    assert (read_entrant(sent).program, read_entrant(sent).name) == (entrant.program, "Ada")


@pytest.mark.parametrize(
    ("own", "cause"), [("class Mine:\n pass", Cause.NO_BOT), ("class Mine(Starter)", Cause.SYNTAX)]
)
def test_the_starters_class_does_not_play_beside_a_broken_one(tmp_path, own, cause):
    files = {"hw.ipynb": notebook(STARTER["bot.py"].decode(), own)}
    assert refused(tmp_path, files).problem.cause is cause


@pytest.mark.parametrize(
    "written", ["W.json", r"data\\w.json", "C:/uni/data/w.json", "/content/drive/w.json"]
)
def test_a_bot_that_would_go_on_without_its_data_is_refused(tmp_path, written):
    def files(*paths):
        loading = "".join(f"T = os.path.exists('{path}')\n" for path in paths)
        return {"bot.py": OLD + b"import tables", "tables.py": loading.encode(), "data/w.json": b""}

    assert "the bot has 'data/w.json'" in str(refused(tmp_path, files(written)))
    assert what_plays(tmp_path, files(written, "data/w.json")).main == "bot.py"


def test_a_helper_or_its_data_outside_the_bots_folder_is_refused(tmp_path):
    for name, use in {"w.json": b"'../w.json'", "plans.py": b"import plans"}.items():
        files = {"src/bot.py": OLD, "src/tables.py": use, name: b""}
        assert f"tables.py uses {name}, which is outside" in str(refused(tmp_path / name, files))


def test_the_class_that_bot_toml_names_is_looked_for_in_every_file(tmp_path):
    files = {f"try{n:02}.py": OLD + b"# %d" % n for n in range(25)}
    files |= {"winner.py": NEW, "bot.toml": b'class = "New"'}
    assert what_plays(tmp_path, files).main == "winner.py"
    files["try00.py"] = NEW + b"# the first"
    assert refused(tmp_path, files).problem.cause is Cause.SEVERAL_BOTS


@pytest.mark.parametrize(
    "bases", ["mixin(), Bot", "Bot, mixin(max(1, 2))", "\n  mixin(),\n  Bot,\n"]
)
def test_a_class_with_a_call_among_its_bases_is_seen(tmp_path, bases):
    source = f"from nomercy import Bot\nclass New({bases}):\n    def choose(self, view): ...\n"
    assert what_plays(tmp_path, {"mine.py": source.encode()}).program.class_name == "New"


def test_a_main_file_is_chosen_in_a_bot_toml_of_any_letter_case(tmp_path):
    save(tmp_path / "bot", {"bot.py": NEW, "other.py": OLD, "Bot.toml": b'name = "x"'})
    assert b'main = "bot.py"' in folder_of(tmp_path / "bot/bot.py")["Bot.toml"]
