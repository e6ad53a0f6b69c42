"""`nomercy play`."""

import io
import os
import re
from unittest import mock

import pytest

from tests.support import call, cli, write_bot
from tests.support.notebooks import bot_cell


def as_human(typed, *arguments):
    with mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(typed))):
        return call("play", *arguments).stdout


@pytest.mark.slow
def test_a_game_is_told_move_by_move_in_color_and_repeats_by_seed(tmp_path):
    bot = write_bot(tmp_path, "print('thinking \\x1b[2J')")
    arguments = ("play", f"[red]a={bot}", "random", "random", "--seed", 5, "--target", 600)
    told = call(*arguments).stdout
    numbers = [int(number) for number in re.findall(r"^ *(\d+)  ", told, re.MULTILINE)]
    assert numbers == list(range(1, len(numbers) + 1))
    assert all(words in told for words in ("Round 2 begins", "random 2 plays", "wins the game"))
    assert "[red]a | thinking \\x1b[2J" in told
    colored = cli(
        *arguments, env=os.environ | {"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": ""}
    ).stdout
    assert "\x1b[1;31mred" in colored
    moves = [
        re.findall(r"^ *\d+  .*", re.sub(r"\x1b\[.*?m", "", t), re.MULTILINE)
        for t in (told, colored)
    ]
    assert moves[0] == moves[1]


def test_a_human_sees_only_what_the_seat_may_know(tmp_path):
    first = write_bot(tmp_path, "return view.legal_moves[0]", name="human")
    other = write_bot(tmp_path, "print(view.hand)")
    watched = call("play", other, first, "--seed", 7).stdout
    played = as_human(b"0\n\xff\nplay red-99\n" + b"1\n" * 200, other, "human", "--seed", 7)
    assert played.count("Type a number from 1") == 3
    assert not re.search(r"mine holds \d+:|mine \|", played)
    public = [line for line in watched.splitlines() if not re.match(r" +mine (holds|\|)", line)]
    shown = [line for line in played.splitlines() if line in public]
    assert [line for line in shown if line] == [line for line in public if line]
    hands = re.findall(r"Your hand \((\d+)\)(:.*)", played)
    assert hands
    assert all(f"human holds {size}{cards}" in watched for size, cards in hands)
    assert "wins the game" in played


def test_a_human_may_type_a_move_and_leave():
    offered = re.search(
        r"2\. play (.*?)( \(|$)", as_human(b"", "human", "random", "--seed", 2), re.MULTILINE
    )
    played = as_human(
        f" {offered[1].upper()} silent\r\nq\n".encode(), "human", "random", "--seed", 2
    )
    assert "1  human plays" in played and "without calling UNO" not in played  # no call was due
    assert "You left the game." in played


@pytest.mark.parametrize("bots", [["random"], ["random"] * 7, ["human", "human"]])
def test_an_impossible_table_is_refused(bots):
    assert "seat" in call("play", *bots, status=2).stderr


def test_every_command_that_plays_refuses_a_file_with_two_bots(tmp_path):
    bot = tmp_path / "mine.py"
    bot.write_text(bot_cell() + "\nclass Weak(Mine): pass")
    for command in ("play", "compare", "run"):
        assert "more than one Bot subclass" in call(command, bot, "random", status=2).stderr
