"""The Python starter's Try on two cores: idle, with 30 students at once, and beside other games.

The time is from the press to the result, asking as often as the editor's page does. During the
rush, another student uploads a bot. The other games are another contest's, of bots that think.
"""

import asyncio
import re
import statistics
import time

import httpx
from deadline_night import client_of, nomercy, serving
from thinking_class import THINKER, is_queued

from nomercy.languages.starter import starter_files

STUDENTS, ALONE, THINKERS = 30, 5, 6
CONTEST, OTHER = "/tournaments/spring", "/tournaments/autumn"


async def start(client: httpx.AsyncClient) -> str:
    answer = await client.post(f"{CONTEST}/workbench/drafts", data={"origin": "python-plain"})
    return answer.headers["location"]


async def press(client: httpx.AsyncClient, draft: str) -> float:
    began = time.monotonic()
    asked = await client.post(f"{draft}/try", data={"opponent": "greedy"})
    while True:
        result = (await client.get(asked.raise_for_status().json()["address"])).text
        if not (wait := re.search(r'data-wait="([\d.]+)"', result)):
            assert "of 60 won" in result, result
            return time.monotonic() - began
        await asyncio.sleep(float(wait[1]))


async def press_alone(when: str, client: httpx.AsyncClient, draft: str) -> None:
    times = [await press(client, draft) for _ in range(ALONE)]
    print(f"{when}: median {statistics.median(times):.1f} s, slowest {max(times):.1f} s of {ALONE}")


async def press_beside_games(when: str, client: httpx.AsyncClient, draft: str) -> None:
    async def see_games_being_stored() -> None:
        counts = set()
        async with asyncio.timeout(120):
            while len(counts) < 2:
                counts.add((await client.get(f"/api/v1{OTHER}")).json()["games"])
                await asyncio.sleep(1)

    await see_games_being_stored()
    await press_alone(when, client, draft)
    await see_games_being_stored()


async def verdict(client: httpx.AsyncClient, source: bytes, contest: str = CONTEST) -> float:
    began, files = time.monotonic(), {"file": ("bot.py", source)}
    receipt = await client.post(f"/api/v1{contest}/submissions?wait=0", files=files)
    while receipt.raise_for_status().json()["status"] == "pending":
        await asyncio.sleep(0.1)
        receipt = await client.get(f"/api/v1{contest}/submissions/{receipt.json()['id']}")
    return time.monotonic() - began


async def verdicts(client: httpx.AsyncClient) -> float:
    """The median of three. One entry alone gets no games, so the server stays idle."""
    return statistics.median([await verdict(client, starter_files()["bot.py"]) for _ in range(3)])


async def measure(address: str, tokens: list[str]) -> None:
    other, *clients = (client_of(address, token) for token in tokens)
    drafts = [await start(client) for client in clients]
    await asyncio.sleep(10)  # while Ray starts
    await press_alone("idle", clients[0], drafts[0])
    idle = await verdicts(other)
    rush = asyncio.gather(*map(press, clients, drafts))
    await asyncio.sleep(3)
    busy, times = await verdicts(other), await rush
    print(
        f"{STUDENTS} at once: first {min(times):.1f} s, median {statistics.median(times):.1f} s, "
        f"last {max(times):.1f} s"
    )
    print(f"an upload's verdict: {idle:.1f} s when idle, {busy:.1f} s during the rush")
    for number, client in enumerate(clients[:THINKERS]):
        await verdict(client, THINKER.format(seconds=0.02, number=number).encode(), OTHER)
    while is_queued((await other.get("/metrics")).text, "first_games", "games"):
        await asyncio.sleep(1)
    await press_beside_games("while ratings are refined", clients[0], drafts[0])
    nomercy("close", "autumn")
    await press_beside_games("during a final", clients[0], drafts[0])
    nomercy("edit", "autumn", "--workers", "1")
    await press_beside_games("during a final on one worker", clients[0], drafts[0])


if __name__ == "__main__":
    with serving(STUDENTS + 1, [("open", "spring"), ("open", "autumn")]) as served:
        asyncio.run(measure(*served))
