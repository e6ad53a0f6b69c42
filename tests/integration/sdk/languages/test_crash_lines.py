"""A C++ bot's crash names the line of its author's that caused it."""

import pytest

from nomercy.bundles.entrants import read_entrant
from nomercy.languages.starter import starter_files
from tests.support import faults_of, referee
from tests.support.languages import starter

BOT = """#include <cassert>
#include "nomercy.hpp"
using namespace nomercy;
int share(int cards, int seats);
int* volatile nowhere;
int deeper(int n) { volatile int kept = n; return deeper(n + 1) * kept + kept; }  // recursion
struct Crasher : Bot {
  std::string how = parameter_text("how");
  Move choose(const View& view) override {
    int far = view.hand.size() + 500;
    if (how == "null") *nowhere = 1;  // null
    if (how == "index") return view.legal_moves[far];  // index
    if (how == "twin") return view.legal_moves[far * 2];  // twin
    if (how == "helper") far = share(far, far / 9999);
    if (how == "recursion") far = deeper(0);
    if (how == "assert") assert(far < 9);  // assert
    if (how == "at") return view.legal_moves.at(far);  // at
    if (how == "throw") throw std::runtime_error("no idea");  // throw
    return view.legal_moves[far % 2];
  }
};
int main() { play<Crasher>(); }
"""
HELPER = "int share(int cards, int seats) {\n  return cards / seats;\n}\n"
TOML = 'language = "cpp"\n[parameters]\nhow = ""'
FILES = {"helper.cpp": HELPER, "bot.toml": TOML}


def place(how):
    lines = enumerate(BOT.splitlines(), start=1)
    return next((f"bot.cpp:{n}" for n, text in lines if text.endswith(f"// {how}")), "helper.cpp:2")


def message(folder, how, sandbox=True):
    (fault,) = faults_of(referee([f"{folder},how={how}", "random"], 1, sandbox=sandbox)).values()
    assert fault.kind == "crash"
    return fault.message


@pytest.mark.parametrize("sandbox", [True, pytest.param(False, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("how", "said"),
    [
        ("null", "null pointer"),
        ("index", "Assertion '__n < this->size()' failed."),
        ("twin", "Assertion '__n < this->size()' failed."),
        ("helper", "division by zero"),
        ("recursion", "stack overflow"),
        ("assert", "Assertion `far < 9' failed."),
        ("at", "The bot threw an exception: vector::_M_range_check"),
        ("throw", "The bot threw an exception: no idea"),
    ],
)
@pytest.mark.slow
def test_a_crash_gives_its_line_and_cause(tmp_path, how, said, sandbox):
    folder = starter(tmp_path, "cpp", main=BOT, **FILES)
    assert f"{place(how)}: {said}" in message(folder, how, sandbox)


@pytest.mark.slow
def test_a_crash_needs_no_help_from_the_header(tmp_path):
    header = starter_files("cpp")["nomercy.hpp"].decode().replace("#ifdef __linux__", "#if 0")
    folder = starter(tmp_path, "cpp", main=BOT, **FILES, **{"nomercy.hpp": header})
    assert message(folder, "null").endswith(f"{place('null')}: null pointer")
    assert message(folder, "throw") == "The bot threw an exception: no idea"


@pytest.mark.slow
def test_a_build_from_before_crash_lines_still_works(tmp_path):
    folder = starter(tmp_path, "cpp", main=BOT, **FILES)
    older = [word for word in read_entrant(str(folder)).program.build if "crash" not in word]
    (folder / "bot.toml").write_text(f"build = {older}\n{TOML}")
    assert message(folder, "null") == "The bot was killed by SIGSEGV."
    assert message(folder, "throw") == "The bot threw an exception: no idea"
