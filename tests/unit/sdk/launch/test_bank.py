"""A bot's bank of time."""

import pytest

from nomercy.launch.clock import Clock, Time
from nomercy.launch.limits import Limits


def test_the_bank_is_an_average_with_a_capped_reserve():
    clock = Clock.for_moves(Limits(move_time=0.1))
    for _ in range(3):
        clock.open_batch(100)  # unused time does not pile up
    clock.charge(Time(10.9))
    assert clock.overdraft() is None
    clock.open_batch(1)
    clock.charge(Time(0.3))
    assert clock.overdraft() == "used more than the 0.2 s that it had"


@pytest.mark.parametrize(
    ("cpu", "asleep", "holds"),
    [(0.1, 0.02, True), (0, 0.12, True), (0, 0.15, False), (0.08, 0.08, False)],
)
def test_sleep_and_cpu_time_share_the_move_time(cpu, asleep, holds):
    clock = Clock.for_moves(Limits(move_time=0.1))
    for _ in range(200):
        clock.open_batch(1)
        clock.charge(Time(cpu, asleep))
    assert (clock.overdraft() is None) == holds


@pytest.mark.parametrize(("spent_before", "left_after"), [(0, 1), (0.6, 0.4), (1, 0.1)])
def test_a_breakdown_neither_drains_nor_refills_the_bank(spent_before, left_after):
    clock = Clock.for_moves(Limits(move_time=0.1))
    clock.charge(Time(spent_before))
    clock.open_batch(50)
    clock.charge(Time(7))
    clock.roll_back()
    assert clock.saved() == pytest.approx(left_after)
