"""From the files of a bot in another language to its commands."""

import codecs

import pytest

from nomercy.bundles.bundle import files_of, pack
from nomercy.bundles.entrants import read_entrant
from nomercy.bundles.program import Program
from nomercy.bundles.uploads import read_upload
from nomercy.errors import InputError
from nomercy.languages.records import LANGUAGES
from nomercy.languages.starter import PLAIN, SEARCH, starter_files
from nomercy_server.grading.sources import compared_files
from tests.support.languages import write_files


def program(folder, files):
    return read_entrant(str(write_files(folder, files))).program


@pytest.mark.parametrize("language", LANGUAGES)
def test_however_a_starter_is_saved_it_is_one_version(tmp_path, language):
    files, main = starter_files(language), LANGUAGES[language].main
    del files["README.md"]
    clean = program(tmp_path / "clean", files)
    assert (clean.language, clean.protocol) == (language, "lines")
    assert Program.from_json(clean.to_json()) == clean
    windows = files[main].decode().replace("\n", "\r\n")
    for number, saved in enumerate([codecs.BOM_UTF8 + windows.encode(), windows.encode("utf-16")]):
        assert program(tmp_path / str(number), files | {main: saved}) == clean
    assert program(tmp_path / "edited only", {main: files[main]}) == clean
    assert read_entrant(str(tmp_path / "clean" / main)).program == clean
    lone = write_files(tmp_path, {f"copy of {main}": files[main]}) / f"copy of {main}"
    assert read_entrant(str(lone)).program == clean


@pytest.mark.parametrize(
    ("language", "own", "built"),
    [
        ("rust", ["Cargo.toml"], ["target/debug/build/a/out/main.rs", "bot.exe"]),
        ("cpp", ["CMakeLists.txt"], ["b/CMakeCache.txt", "b/main.cpp", "CMakeFiles/a.c", "a.out"]),
        ("cpp", ["uno.sln"], ["x64/Debug/uno.exe", ".vs/uno/index.db", "bot.o"]),
        ("java", ["pom.xml"], ["target/classes/Bot.class", "Bot.class", "bin/Bot$1.class"]),
        ("java", ["build.gradle.kts", "uno.iml"], ["build/libs/a.jar", ".gradle/a", "out/a.txt"]),
    ],
)
def test_build_output_is_neither_sent_nor_stored_nor_compared(tmp_path, language, own, built):
    clean = starter_files(language) | dict.fromkeys(own, b"")
    files = clean | dict.fromkeys(built, b"int main() {}")
    folder = write_files(tmp_path / "bot", files)
    (tmp_path / "bot.zip").write_bytes(pack(files).archive)
    assert files_of(read_upload(str(folder)).content) == clean
    assert files_of(read_upload(f"{folder}.zip").content) == clean
    assert read_entrant(str(folder)).bundle == read_entrant(f"{folder}.zip").bundle == pack(clean)
    assert compared_files(pack(files).archive) == clean


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("template", [PLAIN, SEARCH])
def test_a_lone_file_gets_the_simulator_and_its_templates_parameters(tmp_path, language, template):
    record, files = LANGUAGES[language], starter_files(language, template)
    whole = program(tmp_path / "whole", files)
    lone = read_entrant(str(write_files(tmp_path / "lone", {record.main: files[record.main]})))
    assert record.search in files_of(lone.bundle.archive)
    assert (record.search in lone.warnings[0]) == (template == SEARCH)
    assert set(whole.parameters) <= set(lone.program.parameters)
    assert whole.build == lone.program.build


def test_javas_simulator_is_compiled_only_for_a_bot_that_names_it(tmp_path):
    plain, search = starter_files("java"), starter_files("java", SEARCH)
    plain["Bot.java"] += b"// NomercySearch"
    assert "NomercySearch.java" not in program(tmp_path / "plain", plain).build
    assert "NomercySearch.java" in program(tmp_path / "search", search).build


def test_a_program_that_was_built_at_home_stays_for_a_command(tmp_path):
    files = {"bot.toml": b'command = ["java", "-jar", "target/a.jar"]', "pom.xml": b""}
    files["target/a.jar"] = b"x"
    (tmp_path / "bot.zip").write_bytes(pack(files).archive)
    for bot in (write_files(tmp_path / "bot", files), tmp_path / "bot.zip"):
        assert read_entrant(str(bot)).bundle == pack(files)


@pytest.mark.parametrize("written", ["ai/scale.h", "AI/Scale.h", r"ai\Scale.h"])
def test_an_include_that_only_windows_would_find_is_named(tmp_path, written):
    files = {"bot.cpp": "", "ai/Scale.h": "", "a.cpp": f'\n#include "{written}"'}
    with pytest.raises(InputError, match=r"a\.cpp:2: It includes .* the file is ai/Scale\.h"):
        program(tmp_path, files)


def test_bot_toml_may_give_its_own_commands_and_grpc_is_the_default(tmp_path):
    manifest = 'language = "C++"\nbuild = ["make"]\ncommand = ["./made"]'
    found = program(tmp_path, {"bot.toml": manifest, "Makefile": ""})
    assert (found.build, found.command) == (("make",), ("./made",))
    assert (found.language, found.protocol) == ("cpp", None)


def test_a_parameter_travels_with_an_upload(tmp_path):
    folder = write_files(tmp_path / "bot", starter_files("rust"))
    (sent := tmp_path / "sent.zip").write_bytes(read_upload(f"{folder},thrift=2").content)
    found = read_entrant(str(sent)).program
    assert (found.language, found.parameters) == ("rust", (("thrift", "2"),))


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        ('language = "jav"', "Did you mean"),
        ("language = 3", "is not one of python, cpp"),
        ('language = "rust"', "A bot in Rust needs"),
        ('language = "cpp"\nclass = "Mine"', "class picks a Python class"),
        ('language = "cpp"\nprotocol = "stdio"', 'write protocol = "lines"'),
        ('language = "cpp"\nbuild = "make all"', "build must be a list"),
        ('protocol = "lines"', "needs a language or a command"),
        ('language = "cpp"\n[parameters]\nprotocol = "lines"', "move protocol above"),
        ('language = "cpp"\n[parameters]\nbuild = ["make"]', "move build above"),
        ('main = "bot.cp"', "Did you mean 'bot.cpp'"),
    ],
)
def test_a_mistake_in_bot_toml_is_named(tmp_path, manifest, cause):
    with pytest.raises(InputError, match=cause):
        program(tmp_path, {"bot.toml": manifest, "bot.cpp": ""})
