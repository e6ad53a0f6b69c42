import pytest

from nomercy_runner.cluster.appetite import Appetite


@pytest.mark.parametrize(
    ("busy", "workers", "most", "cores"),
    [(8, 8, None, 16), (8, 8, 10, 10), (3, 8, None, 3), (0, 8, None, 1), (0, 0, None, 1)],
)
def test_it_asks_for_more_cores_only_while_all_are_busy(busy, workers, most, cores):
    appetite = Appetite(most)
    assert [appetite.note(5, busy, workers) for _ in range(4)] == [None, cores, None, cores]


def test_a_burst_asks_for_no_more():
    appetite = Appetite(None)
    appetite.note(5, 0, 8)
    assert appetite.note(5, 8, 8) == 4
