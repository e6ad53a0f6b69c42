"""Whose upload is tried next, and what its author is told of that."""

from contextlib import closing
from itertools import count

import pytest

from nomercy_runner.cluster.trials import ClusterLostError
from nomercy_runner.store.database import Store
from nomercy_server.submissions import queue
from tests.support import call
from tests.support.contests import upload

PAGE = "/tournaments/spring/submissions"


@pytest.fixture
def begin(site, monkeypatch):
    """Begins every trial that may begin, each in a new process, and gives their ids. None ends."""
    begun, processes = [], count(2)

    def begin_all():
        begun.clear()
        with monkeypatch.context() as patch, closing(Store()) as store:
            patch.setattr(queue, "try_submission", lambda _, __, one, *___: begun.append(one.id))
            while queue.try_next(store, next(processes), False, None):
                pass
        return begun

    for name in ("spring", "autumn"):
        call("open", name, "--no-sandbox", "--games", 2)
    return begin_all


@pytest.mark.slow
def test_slow_trials_hold_up_neither_their_own_contest_nor_another(database, site, begin):
    for number in range(7):
        upload(site, f"slow{number}")
    for ids in ([1, 2], [3, 4], [5, 6], []):
        assert begin() == ids
        site.skip(seconds=6)
    upload(site, "quick", name="autumn")
    assert begin() == [8]


def test_the_contest_with_the_fewest_trials_goes_first(site, begin):
    for number, name in enumerate(["spring"] * 3 + ["autumn"] * 3):
        upload(site, f"user{number}", name=name)
    assert begin() == [1, 4, 2, 5]


def test_a_pending_receipt_has_its_place_in_its_own_contest(site, begin):
    upload(site, "stranger", name="autumn")
    receipts = [upload(site, name) for name in ("ada", "bo", "cy", "di")]
    assert [one().json()["place_for_trial"] for one in receipts] == [1, 2, 3, 4]
    assert begin() == [1, 2, 3]
    assert [one().json()["place_for_trial"] for one in receipts] == [None, None, 1, 2]
    assert "<b>number 2</b> in the queue for a trial" in receipts[3](PAGE).text
    assert "in the queue" not in receipts[0](PAGE).text


@pytest.mark.slow
def test_an_accepted_receipt_has_its_place_until_its_first_games(site, begin):
    receipts = [upload(site, name) for name in ("ada", "bo", "cy")]
    site.try_all()
    assert "<b>number 3</b> in the queue for its first games" in receipts[2](PAGE).text
    seen = []

    def all_have_begun():
        seen.append([one().json()["place_for_games"] for one in receipts])
        return not any(seen[-1])

    site.until(all_have_begun)
    assert seen[0] == [1, 2, 3]
    assert [None, None, 1] in seen


def test_a_new_server_takes_over_the_trials_of_processes_that_it_lacks(site, begin):
    receipt = upload(site, "ada")
    assert (begin(), site.try_all(), receipt().json()["status"]) == ([1], [], "pending")
    with closing(Store()) as store, store.writing() as session:
        queue.release_trials(session)
    assert (site.try_all(), receipt().json()["status"]) == ([], "accepted")


def test_a_lost_cluster_costs_an_upload_none_of_its_tries(site, begin):
    def lose(candidate):
        raise ClusterLostError("Lost.")

    receipt = upload(site, "ada")
    with closing(Store()) as store:
        for _ in range(3):
            with pytest.raises(ClusterLostError):
                queue.try_next(store, 1, False, lose)
        with store.reading() as session:
            assert session.get_one(queue.Submission, 1).attempts == 0
    assert receipt().json()["place_for_trial"] == 1
