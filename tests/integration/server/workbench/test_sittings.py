"""A game by hand, through its routes."""

from tests.support.courses import Course
from tests.support.workbench import Student, data_in


def test_a_game_has_the_contests_table_and_ends_in_its_replay(site):
    ada = Student(site, Course(site, "--seats", 3, "--rule", "mercy_limit=20").tokens["ada"])
    assert "Choose one of" in ada.refusal(f"{ada.root}/play", 400, data={"opponent": "x.py"})
    address = ada.deal("greedy")
    game = data_in(ada.send("GET", address).text, "replay")
    assert [player["name"] for player in game["players"]] == ["greedy 1", "greedy 2", "ada"]
    assert game["mercyLimit"] == 20
    if game["moves"]:  # or else it was over before her turn
        for path in ("/replay", "/replay/chances"):
            assert "finish the game first" in ada.send("GET", address + path, 400).text
    seen = game["frames"][-1]["index"] + 1
    assert "not legal" in ada.refusal(address, 400, json={"code": 112, "seen": seen})
    assert "moved on" in ada.refusal(address, 409, json={"code": 1, "seen": seen - 1})
    winner = ada.play_out(address)["winner"]
    assert data_in(ada.send("GET", f"{address}/replay").text, "replay")["winner"] == winner
    ada.deal(), ada.deal()
    ada.send("GET", address)
    ada.deal(), ada.deal(), ada.deal()
    assert "Deal another" in ada.send("GET", address, 404).text
