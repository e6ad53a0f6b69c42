"""The starters, built by real toolchains in the sandbox."""

import json
import re
import shlex

import pytest

from nomercy import Rules
from nomercy.languages.records import LANGUAGES
from nomercy.languages.starter import TEMPLATES, starter_files
from nomercy.referee.link import NoStartError
from tests.support import call, cli, faults_of, need, play, pool_of, referee
from tests.support.languages import PROBES, probe, starter, write_files

each_language = pytest.mark.parametrize("language", LANGUAGES)
LONG_GAMES = Rules(target_score=400, voluntary_draw=True, mercy_limit=20)


@pytest.mark.slow
def test_all_starters_choose_alike_and_take_their_parameter(tmp_path):
    def games(language, thrift):
        bot = f"{starter(tmp_path, language)},thrift={thrift}"
        return referee([bot, "random"], 30, sandbox=True)

    first, *others = [games(language, -2) for language in LANGUAGES]
    assert all(other == first for other in others)
    assert first != games("rust", 0.5)


@each_language
@pytest.mark.slow
def test_what_new_writes_passes_check(tmp_path, language):
    starter(tmp_path, language)  # for its toolchain
    call("new", tmp_path / "mine", "--language", LANGUAGES[language].title)
    report = json.loads(call("check", tmp_path / "mine", "--json").stdout)
    assert (report["ok"], report["warnings"], report["bot"]) == (True, [], "mine")
    assert report["steps"][0]["step"] == "builds"


@pytest.fixture(scope="module")
def over_grpc():
    return referee([PROBES / "bot.py", "random", "greedy"], 40, LONG_GAMES)


@each_language
@pytest.mark.slow
def test_the_same_choices_make_the_same_games_as_over_grpc(tmp_path, language, over_grpc):
    bots = [probe(tmp_path, language), "random", "greedy"]
    assert referee(bots, 40, LONG_GAMES, sandbox=True) == over_grpc
    assert not faults_of(over_grpc)


@each_language
@pytest.mark.slow
def test_a_fault_costs_its_own_game_and_says_where(tmp_path, language):
    def faults(fault):
        games = referee([f"{folder},fault={fault}", "random"], 25, sandbox=True, move_time=0.01)
        found = faults_of(games)
        assert all(a == b for a, b in zip(games, sound, strict=True) if a.number not in found)
        return found

    folder = probe(tmp_path, language)
    sound = referee([PROBES / "bot.py", "random"], 25)
    assert not faults("print")
    crashes, illegal, hangs = faults("crash"), faults("illegal"), faults("hang")
    assert 0 < len(crashes) < 5
    assert crashes.keys() == illegal.keys() == hangs.keys()
    assert all(f.kind == "crash" and "out of ideas" in f.message for f in crashes.values())
    assert all(f.kind == "illegal" and "not one of" in f.message for f in illegal.values())
    assert all(f.kind == "timeout" for f in hangs.values())
    main = LANGUAGES[language].main
    lines = (PROBES / main).read_text().splitlines()
    line = next(n for n, text in enumerate(lines, start=1) if "out of" in text)
    assert all(f.message.startswith(f"{main}:{line}: ") for f in crashes.values())


@each_language
@pytest.mark.slow
def test_a_compilers_error_gives_its_file_and_line(tmp_path, language):
    main = LANGUAGES[language].main
    lines = (starter(tmp_path, language) / main).read_text().splitlines()
    line = next(n for n, text in enumerate(lines, start=1) if "thrift * " in text)
    lines[line - 1] = lines[line - 1].replace("thrift * ", "thrift * % ")
    folder = starter(tmp_path, language, main="\n".join(lines))
    failure = json.loads(call("check", folder, "--json", status=1).stdout)["failure"]
    assert (failure["step"], failure["file"], failure["line"]) == ("builds", main, line)
    assert "rror" in failure["message"]
    assert "held" in failure["detail"]


@pytest.mark.parametrize("template", TEMPLATES)
@pytest.mark.parametrize("edition", ["2021", "2024"])
@pytest.mark.slow
def test_cargo_builds_the_rust_starter_without_a_warning(tmp_path, edition, template):
    folder = starter(tmp_path, "rust", main=starter_files("rust", template)["bot.rs"])
    project = tmp_path / "project"
    cli("new", "--vcs=none", f"--edition={edition}", "project", command=["cargo"], cwd=tmp_path)
    (folder / "bot.rs").replace(project / "src/main.rs")
    (folder / "nomercy.rs").replace(project / "src/nomercy.rs")
    (folder / "nomercy_search.rs").replace(project / "src/nomercy_search.rs")
    assert "warning" not in cli("build", "--offline", command=["cargo"], cwd=project).stderr


def last_output(folder, **limits):
    with pool_of([folder], sandbox=True, **limits) as pool, pytest.raises(NoStartError) as caught:
        pool.links([0])[0].open()
    return caught.value.fault.detail


def test_a_maven_project_runs_in_a_jvm_that_sizes_its_heap_from_the_bots_limit(tmp_path):
    need("javac", "default-jdk-headless")
    main = """package org.uni; class Bot { public static void main(String[] arguments) {
        System.err.println(Runtime.getRuntime().maxMemory() >> org.uni.units.Size.MIB);
    } }"""
    size = "package org.uni.units; public class Size { public static int MIB = 20; }"
    sources = {"Bot.java": main, "units/Size.java": size}
    write_files(tmp_path / "src/main/java/org/uni", sources)
    write_files(tmp_path, {"bot.toml": 'language = "java"'})
    assert 140 <= int(last_output(tmp_path, memory=200)) <= 150


def test_a_command_may_give_the_jvm_a_larger_first_heap(tmp_path):
    need("java", "default-jdk-headless")
    write_files(tmp_path, {"bot.toml": 'command = ["java", "-Xms450m", "-version"]'})
    assert "Runtime Environment" in last_output(tmp_path)


def test_javascript_may_be_a_module_that_prints_and_touches_its_streams_first(tmp_path):
    main = (starter(tmp_path, "javascript") / "bot.js").read_text()
    top = 'import process from "node:process"; console.log("x".repeat(99999));\n'
    main = top + re.sub(r"const (.*) = require\((.*)\)", r"import \1 from \2", main)
    folder = starter(tmp_path, "javascript", main=main, **{"package.json": '{"type": "module"}'})
    games = referee([folder, "random"], 300, sandbox=True)
    assert all(game.seats for game in games)
    assert not faults_of(games)


@pytest.mark.slow
def test_debug_replays_a_line_bot_and_saves_its_input(tmp_path):
    folder = probe(tmp_path, "javascript")
    name = play([f"{folder},fault=crash", "random"], games=25)
    command = shlex.split(re.search("can run: nomercy (.*)", call("faults", name).stdout)[1])
    replayed = cli(*command, cwd=folder, status=1).stdout
    assert re.search(r"fails at move \d+:\n(.*\n)* +at Probe.choose \(bot.js:\d+", replayed)
    printing = [word.replace("fault=crash", "fault=print") for word in command]
    assert "thinking\n" in cli(*printing, cwd=folder).stdout

    cli(*command, "--save", "game.txt", cwd=folder)
    assert "File exists" in cli(*command, "--save", "bot.js", cwd=folder, status=2).stderr
    with (folder / "game.txt").open() as game:
        replies = cli("bot.js", command=["node"], cwd=folder, stdin=game).stdout.splitlines()
    assert replies[0] == "ready 1"
    assert re.fullmatch(r"fail 1 crash bot.js:\d+: Error: out of ideas", replies[-2])
