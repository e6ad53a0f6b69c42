"""The replay viewer in Chromium, from a file."""

import pytest
from playwright.sync_api import expect

from nomercy import Rules
from nomercy.engine.cards import CARDS
from nomercy.engine.game import recorded_game
from nomercy.engine.round import round_of
from nomercy.viewer.chances import work_out
from nomercy.viewer.page import whole_page
from nomercy.viewer.replay import describe
from tests.support.axe import serious_findings
from tests.support.replays import WHAT_IS_CUT_OFF, random_replay

NAMES = ["<img src=x onerror=alert(1)>", "w" * 80, "{0}", "שלום", "eve", "flo"]
# Steps through the game, and gives the names of each seat's cards in each frame.
EVERY_HAND = """(count) => Array.from({length: count}, () => {
  const names = (hand) => [...hand.children].map((card) => card.getAttribute("aria-label"));
  const hands = [...document.querySelectorAll(".hand")].map(names);
  document.getElementById("forward").click();
  return hands;
})"""
CARDS_IN_FLIGHT = """() => {
  document.getElementById("forward").click();
  return document.getAnimations().filter((one) => one.effect.target.matches(".card")).length;
}"""


@pytest.fixture
def watch(browser, tmp_path):
    """Opens a replay. The test fails on a script's error, or on a request for anything else."""
    page, trouble, file = browser.new_page(reduced_motion="reduce"), [], tmp_path / "game.html"
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda r: r.url.startswith(file.as_uri()) or trouble.append(r.url))

    def open_it(replay, anchor="", playouts=500):
        file.write_text(whole_page(replay, work_out(replay, playouts)), encoding="utf-8")
        page.goto(file.as_uri() + anchor)
        return page

    yield open_it
    page.close()
    assert trouble == []


def states_of(game):
    """The engine's state at each frame."""
    again = recorded_game(game.seats, game.rules, game.records)
    for record in game.records:
        yield (state := again.round)
        for move in record.moves:
            again.apply(move)
            yield state


def steps_of(replay):
    return [step for one in describe(replay)["rounds"] for step in one["steps"]]


@pytest.mark.parametrize("viewer", [pytest.param(None, marks=pytest.mark.slow), 1])
def test_the_table_shows_just_what_the_engine_shows_the_viewer(watch, viewer):
    game, replay = random_replay(4, 4, Rules(target_score=1200, mercy_limit=18), forfeit_at=30)
    steps = steps_of(replay)
    kinds = {change[0] for step in steps for change in step.changes}
    assert kinds == {"draw", "reveal", "lay", "hand", "out", "forfeit"}
    page = watch(replay, "" if viewer is None else f"#move-0/seat-{viewer}")
    for state, hands in zip(states_of(game), page.evaluate(EVERY_HAND, len(steps)), strict=True):
        view = round_of(state, 0).view(viewer or 0)
        for seat in set(range(4)) - set(view.out):
            known = (
                [CARDS[code] for code in state.hand(seat)] if viewer is None else view.known(seat)
            )
            assert hands[seat] == [
                *map(str, known),
                *["hidden"] * (state.hand_size(seat) - len(known)),
            ]


def test_a_seat_is_told_nothing_of_what_is_to_come(watch):
    page = watch(random_replay(2, rules=Rules(target_score=600))[1], "#move-3", playouts=20_000)
    telling = ["#areas", "#result", ".chance", "#turning", ".outcome", "#moves .scores"]
    assert all(page.locator(selector).first.is_visible() for selector in telling)
    page.get_by_label("Watch as").select_option("As b")
    assert not any(page.locator(f"{selector}:visible").count() for selector in telling)
    assert page.locator("#moves li:visible").count() == 4
    assert page.locator("#moves h3").count() == 1
    page.reload()
    expect(page.get_by_label("Watch as")).to_have_value("1")


@pytest.mark.slow
def test_six_seats_fit_and_pass_axe(watch):
    _, replay = random_replay(6, 2, Rules(target_score=1500), forfeit_at=60, names=NAMES)
    page = watch(replay, playouts=5000)
    for width, height, scheme in ((1280, 800, "light"), (390, 720, "dark")):
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(WHAT_IS_CUT_OFF) == []
        page.get_by_text("Keys and signs").click()
        page.evaluate("location.hash = '#move-70'")
        expect(page.locator(".seat[data-state=forfeit] .state")).to_have_text("Forfeit: timeout")
        assert serious_findings(page) == []
        page.evaluate("scrollTo(0, 0)")


def test_a_long_game_by_keyboard(watch):
    game, replay = random_replay(2, rules=Rules(target_score=12_000))
    moves, first = len(game.moves()), game.records[0]
    assert moves > 2500
    page = watch(replay, "#move-2500")
    link, caption = page.locator("#link"), page.locator("#caption")
    expect(link).to_contain_text(f"move 2,500 of {moves:,}")
    page.keyboard.press("End")
    expect(link).to_contain_text(f"Round {len(game.records)}, move {moves:,} of")
    expect(page.locator(".seat[data-state=champion] h2")).to_have_text("ab"[game.winner])
    for key in ("Home", "Shift+ArrowRight"):
        page.keyboard.press(key)
    expect(caption).to_have_text("Round 2 is dealt. b starts.")
    expect(page).to_have_url(page.url.partition("#")[0] + "#round-2")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".seat[data-state=round] .score")).to_have_text(f"{first.points} pts")
    assert page.locator(".seat[data-state=champion]").count() == 0

    page.get_by_label("Previous move").focus()
    page.keyboard.press("Space")  # which presses a button that was reached by keyboard
    expect(link).to_contain_text(f"move {len(first.moves) - 1} of")
    page.get_by_label("Previous move").click()
    page.get_by_label("Speed").select_option("16×")  # noqa: RUF001
    page.get_by_label("Previous move").click()
    page.keyboard.press("Space")
    page.wait_for_function("() => document.getElementById('round').value > 1")
    page.get_by_role("button", name="Pause").click()
    page.get_by_label("Round", exact=True).select_option("7")
    expect(caption).to_contain_text("Round 7 is dealt")
    page.evaluate("location.hash = '#move-99999'")
    expect(caption).to_contain_text("This game has no move 99,999")


def test_a_click_on_the_graph_goes_to_that_swing(watch):
    _, replay = random_replay(2, 2)
    page = watch(replay, playouts=20_000)
    swings = work_out(replay, 20_000)["swings"]
    assert {swing["cause"] for swing in swings} == {"luck", "choice"}
    for swing, mark in zip(swings, page.locator("#marks .mark").all(), strict=True):
        mark.click()
        expect(page.locator("#link")).to_contain_text(f"Move {swing['frame']} of")
        expect(page.locator("#swing")).to_contain_text(swing["cause"].title())


@pytest.mark.slow
def test_cards_fly_unless_the_reader_asks_for_reduced_motion(watch):
    _, replay = random_replay(3, 4)
    page, steps = watch(replay), steps_of(replay)
    for kind, hands in (("draw", 1), ("hand", 2), ("hand", 3)):
        moved = (n for n, s in enumerate(steps) if [c[0] for c in s.changes].count(kind) == hands)
        move = next(n for n in moved if n)
        for motion, flies in (("no-preference", True), ("reduce", False)):
            page.emulate_media(reduced_motion=motion)
            page.get_by_label("Move", exact=True).fill("0")
            page.get_by_label("Move", exact=True).fill(str(move - 1))
            assert (page.evaluate(CARDS_IN_FLIGHT) >= hands) == flies


def test_on_a_small_phone_nothing_is_covered_lost_or_alike(watch):
    names = ["the-very-long-team-name-of-ada", "the-very-long-team-name-of-bo"]
    page = watch(random_replay(2, names=names)[1])
    page.set_viewport_size({"width": 360, "height": 640})
    last, speed = (page.locator(one).bounding_box() for one in ("#last", "#speed"))
    assert last["x"] + last["width"] <= speed["x"] <= 360 - speed["width"]
    page.locator("#turning-points a").last.click()
    expect(page.locator("#table")).to_be_in_viewport(ratio=0.99)
    ends = page.locator(".margin .name :last-child")
    assert set(ends.all_inner_texts()) == {"ada", "bo"}
    assert ends.evaluate_all("all => all.every((one) => one.scrollWidth <= one.clientWidth + 1)")
