"""The pace of a link to join, and approval of those who used it."""

import pytest

from tests.support import call
from tests.support.courses import Course


class Club(Course):
    def __init__(self, site, *options):
        super().__init__(site, *options, students=("ada", "bo"))
        self.link = "/join/" + call("edit", "spring", "--join").stdout.split("/join/")[1].strip()

    def join(self, name):
        answer = self.site.http.post(self.link, data={"name": name})
        self.tokens[name] = answer.text.partition('class="secret">')[2].partition("<")[0]
        return answer

    def with_bots(self, *joiners):
        for name in joiners:
            self.join(name)
        for name in ("ada", "bo", *joiners):
            self.submit(name, name)
        return self


def test_a_link_takes_five_in_five_seconds(site):
    club = Club(site)
    answers = [club.join(f"p{number}") for number in range(7)]
    assert [one.status_code for one in answers] == [200] * 5 + [429] * 2
    assert 1 <= int(answers[-1].headers["Retry-After"]) <= 5
    assert 'value="p6"' in answers[-1].text
    assert "p6" not in call("user", "list").stdout
    site.skip(seconds=5)
    assert [club.join(f"p{number}").status_code for number in range(5, 11)] == [200] * 5 + [429]


def test_a_joiner_is_ranked_once_approved_and_told_until_then(site):
    club = Club(site, "--require-approval").with_bots("di", "ed", "flo")
    assert set(club.entries()) == {"ada", "bo"}
    receipt = club.submit("di", "again")
    assert (receipt["ranked"], receipt["graded"], receipt["awaits_approval"]) == (False, True, True)
    page = club.page(f"/tournaments/spring/submissions/{receipt['id']}", "di")
    assert "once an organiser has approved you" in page
    assert "too late" not in page
    assert "3 entrants await approval" in club.page("/tournaments/spring/manage")
    assert club.column("status")["di"] == "unapproved"

    call("approve", "spring", "--user", "di")
    club.do("approve", account="ed")
    assert "for di; ada" in call("approve", "spring", "--user=di", "--user=ada", status=2).stderr
    assert "This approves flo." in club.do("approve", 409, all=True)["detail"]
    assert set(club.entries()) == {"ada", "bo", "di", "ed"}
    call("approve", "spring", "--all", "--yes")
    assert len(club.entries()) == 5
    assert club.receipt(receipt["id"])["ranked"]
    assert call("course", "log").stdout.count("approved the entrant") == 3


def test_turning_it_on_asks_first_and_turning_it_off_ranks_all(site):
    club = Club(site).with_bots("di")
    assert (
        "for di: the ranking has no upload" in club.do("edit", 409, require_approval=True)["detail"]
    )
    club.do("edit", yes=True, require_approval=True)
    assert set(club.entries()) == {"ada", "bo"}
    call("edit", "spring", "--no-require-approval", "--yes")
    assert set(club.entries()) == {"ada", "bo", "di"}


def test_a_partner_from_the_course_vouches_for_a_team(site):
    club = Club(site, "--require-approval").with_bots("di")
    club.add("cy")
    for name in ("di", "cy"):
        call("user", "team", name, "T", "--yes")
    assert "di" in club.entries()
    call("user", "team", "cy", "--yes")
    assert "di" not in club.entries()


@pytest.mark.slow
def test_approval_after_the_freeze_plays_the_final_afresh(site):
    club = Club(site, "--require-approval").with_bots("di")
    club.join("ed")
    assert "leaves out the unapproved: di; ed." in club.do("close", 409)["detail"]
    club.do("close", yes=True)
    assert len(site.table("spring", "finished")["standings"]) == 2
    club.do("approve", account="ed")  # who has no bot
    club.do("edit", 409, require_approval=False)
    assert "played afresh" in club.do("approve", 409, account="di")["detail"]
    assert site.api("spring").json()["status"] == "finished"
    club.do("approve", yes=True, account="di")
    assert [row["games"] for row in site.table("spring", "finished")["standings"]] == [8] * 3
    call("verify", "spring")
