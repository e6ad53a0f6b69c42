"""The ranking, the grid and a bot's page say only what is so, and lead to their games."""

import html
import re
import socket
from collections import Counter
from contextlib import chdir

import pytest

from nomercy import Rules
from nomercy.ranking.plan import Plan
from tests.support import call, play, sql, standings_of, write_bot
from tests.support.courses import Course
from tests.support.fields import create_field, store_games
from tests.support.server import rows


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page)).split())


def headline(site, name="t", **query):
    page = site.get(f"/tournaments/{name}", **query).text
    return words(re.search(r'<p class="verdict headline">.*?</p>', page, re.DOTALL)[0])


def listed(site, link):
    """The results of the games that a link leads to."""
    page = site.get(html.unescape(link)).raise_for_status().text.partition('class="games"')[2]
    return re.findall(r"<td>(?:<b>)?(Won|Lost)", page)


@pytest.mark.parametrize("sort", ["elo", "points"])
def test_the_headline_follows_the_ranges(site, sort):
    create_field("t", bots=3, games=240, leg=2)
    assert "A table needs" not in headline(site)
    seen = set()
    for games in (6, 12, 12, 30, 30, 30, 240):
        store_games("t", games)
        table, said = standings_of("t", "--sort", sort)["standings"], headline(site, sort=sort)
        is_sure = table[0]["rank_high"] == 1
        assert ("more than luck" in said, "by points" in said) == (is_sure, sort == "points")
        assert re.findall(r"bot\d", said) == [row["bot"] for row in table if row["rank_low"] == 1]
        seen.add(is_sure)
    assert seen == {True, False}


@pytest.mark.parametrize(
    ("lowest_of_the_third", "said"),
    [
        (1, "bot0 and bot2 are too close to call for first place."),
        (2, "bot0 is ahead, but that may be luck: it could rank as low as 2."),
    ],
)
def test_a_sure_lead_over_the_second_is_not_enough(site, lowest_of_the_third, said):
    """A bot further down may have so few games that nothing is sure of it."""
    create_field("t", bots=3, games=2)
    store_games("t")
    sql("UPDATE tournament SET status = 'finished'")
    for row in ("0, 1600, 1590, 1610, 1, 2", "1, 1500, 1490, 1510, 2, 3"):
        sql(f"INSERT INTO rating VALUES (1, {row})")
    sql(f"INSERT INTO rating VALUES (1, 2, 1400, 1100, 1700, {lowest_of_the_third}, 3)")
    assert headline(site) == said


def test_a_contest_says_when_it_lacks_bots(site):
    course = Course(site)
    course.submit("ada")
    assert "A table needs 2 bots" in headline(site, "spring")
    course.submit("bo")
    assert headline(site, "spring") == "The first games are on their way."


def test_cells_and_opponents_lead_to_the_games_that_they_count(site):
    create_field("t", bots=4, games=9, seats=3)
    store_games("t")
    call("disqualify", "t", "bot3")
    grid = site.get("/tournaments/t/head-to-head").text
    cells = re.findall(r'title="(\d+) to (\d+) against bot\d"><a href="([^"]+)">(\d+)', grid)
    assert len(cells) == 6
    for wins, losses, link, percent in cells:
        results = listed(site, link)
        assert (len(results), results.count("Won")) == (9, int(wins))
        assert int(percent) == round(100 * int(wins) / (int(wins) + int(losses)))
    page = site.get("/tournaments/t/bots/0").text
    figures = re.findall(r'class="figure" href="([^"]+)">(\d+)', page.partition("Versions")[2])
    figures = [
        (link, int(count)) for link, count in figures if "opponent" in link or "win" not in link
    ]
    assert len(figures) == 6
    assert [(link, len(listed(site, link))) for link, _ in figures] == figures


def test_games_that_do_not_count_are_marked_and_the_reason_is_private(site):
    create_field("t", bots=3, games=10)
    store_games("t")
    staff = call("user", "add", "tia", "--role", "assistant").stdout.strip()
    said = call("disqualify", "t", "bot2", "--reason", "copied <b>").stdout
    assert "bot2 was disqualified." in said and "copied <b>" in said
    assert "copied" in call("standings", "t").stdout
    public = [call("standings", "t", "--format", style).stdout for style in ("json", "md", "csv")]
    public += [site.api("t", "/standings").text, site.get("/tournaments/t/bots/2").text]
    assert "copied" not in "".join(public)
    assert "copied &lt;b&gt;" in site.get("/tournaments/t/bots/2", staff).text

    ranking = words(site.get("/tournaments/t").text)
    assert "that 10 games cannot rule out. Another 20 had a withdrawn or disqualified" in ranking
    page = words(site.get("/tournaments/t/bots/0").text)
    won = f"{100 * rows(standings_of('t'))['bot0']['win_rate']:.1f}%"
    assert re.findall(r"[\d.]+\.\d%", page) == [won, won]
    assert ("10 more do not count" in page, page.count("Does not count")) == (True, 10 + 1)


def test_an_earlier_version_is_rated_and_its_owner_sees_a_ruling(site):
    course = Course(site, "--games", 30)
    course.submit("ada"), course.submit("bo")
    for mark in ("second", None):
        site.move_on()
        store_games("spring")
        if mark:
            course.submit("ada", mark)
    page = course.page("/tournaments/spring/bots/0", "cy")
    assert page.count('class="interval"') == 2
    old = re.search(r'href="([^"]+entry=0#games)">30<', page)[1]
    assert words(site.get(old).text).count("Does not count") == 20 + 2
    call("disqualify", "spring", "--user", "ada", "--reason", "copied")
    sees = ["copied" in course.page("/tournaments/spring/bots/0", w) for w in ("ada", "tia", "bo")]
    assert sees == [True, True, False]


def test_a_large_grid_comes_in_parts_that_hold_every_pair_once(site):
    create_field("t", bots=21, games=1)
    store_games("t")
    first = site.get("/tournaments/t/head-to-head").text
    parts = re.findall(r'href="([^"]+)" aria-label="Ranks', first)
    pages = "".join(site.get(html.unescape(part)).text for part in parts)
    pairs = Counter(re.findall(r"/bots/(\d+)\?opponent=(\d+)", pages))
    assert (len(parts), len(pairs), set(pairs.values())) == (4, 21 * 20, {1})
    assert site.get("/tournaments/t/head-to-head", rows=99).status_code == 200


def test_a_report_shows_each_bot_against_several_opponents(tmp_path):
    create_field("t", bots=8, games=6, rules=Rules(mercy_limit=15))
    store_games("t")
    call("report", "t", "--out", tmp_path / "site")
    for bot in range(8):
        page = (tmp_path / f"site/bot-{bot}.html").read_text().partition('class="games"')[2]
        games = re.findall(r'href="(game-\d+.html)".*?<small>(.*?)<.*?<bdi>(.*?)<', page, re.DOTALL)
        assert 3 <= len(games) <= 5 and len({opponent for *_, opponent in games}) > 1
        assert all((tmp_path / "site" / file).exists() for file, *_ in games)
        assert games[0][1] == "Its best win, by rank"


def test_a_gauntlets_grid_has_a_column_only_for_each_opponent(site):
    create_field("t", bots=5, games=4, against=(4,), podium=1)
    store_games("t")
    grid = site.get("/tournaments/t/head-to-head").text
    assert re.findall(r'<th scope="col" title="(\w+)"', grid) == ["bot4"]
    assert "Podium, by Elo" in site.get("/tournaments/t", sort="points").text


@pytest.mark.slow
def test_a_fault_s_charge_is_for_its_author_and_a_report_can_be_verified(site, tmp_path):
    spinning = write_bot(tmp_path, "while self.unlucky(8): pass")
    name = play([spinning, "random"], 12, move_time=0.002)
    [(node, cpu, wall), *_] = sql("SELECT node, cpu_seconds, wall_seconds FROM fault")
    assert node == socket.gethostname() and 0.05 < cpu < wall + 0.05
    assert f"{cpu:.2f} s of CPU time" in call("faults", name).stdout
    staff = call("user", "add", "ta", "--role", "assistant").stdout.strip()
    for address in (f"/tournaments/{name}/bots/0", f"/api/v1/tournaments/{name}/bots/0/faults"):
        assert [node in site.get(address, token).text for token in (staff, None)] == [True, False]

    call("report", name, "--out", out := tmp_path / "site")
    assert not any(node in file.read_text() for file in out.glob("*.*"))
    command = re.search(r"nomercy (verify .*?)<", (out / "index.html").read_text())[1]
    with chdir(out):
        assert call(*command.split()).stdout.startswith("All 12 games")


def test_figures_beside_each_other_say_which_games_they_cover(site):
    name = play(["a=random", "b=random"], Plan(20, podium=1, max_games=120))
    assert "of the first 20" in site.get(f"/tournaments/{name}").text
    assert "the 20 before the play-offs" in site.get(f"/tournaments/{name}/bots/0").text
    assert call("standings", name).stdout.count("*") == 5
