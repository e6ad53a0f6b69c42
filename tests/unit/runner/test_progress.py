"""What the progress bar says, and lengths of time."""

from datetime import timedelta

from hypothesis import given
from hypothesis import strategies as st

from nomercy_runner.clock import length_text, read_length
from nomercy_runner.commands.progress import Rate


def test_a_stall_shows_no_rate_and_lowers_the_next():
    rate = Rate()
    for second in range(11):
        rate.note(second, 100 * second)
    assert rate.words(10, 6000) == "100 games/s, 0:01:00 left"
    assert rate.words(10, 6000, 30) == "100 games/s, 0:00:30 left in its time limit"
    assert rate.words(70, 6000) == "no game has been stored for 0:01:00"
    rate.note(100, 1100)
    assert rate.words(100, 5900).startswith("11 games/s")


@given(st.integers(1, 10**7))
def test_a_length_is_read_as_it_is_written(seconds):
    assert read_length(length_text(timedelta(seconds=seconds))) == timedelta(seconds=seconds)


def test_lengths_as_people_type_them():
    assert {read_length(text) for text in ("90m", "1.5h", " 1H 30M ", "5400s")} == {
        timedelta(hours=1.5)
    }
