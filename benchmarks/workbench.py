"""The Python starter's Try on two cores: on an idle server, and with 30 students pressing at once.

The time is from the press to the result, asking as often as the editor's page does. During the
rush, another student uploads a bot.
"""

import asyncio
import re
import statistics
import time

import httpx
from deadline_night import client_of, serving

from nomercy.languages.starter import starter_files

STUDENTS, ALONE = 30, 5
CONTEST = "/tournaments/spring"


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


async def verdict(client: httpx.AsyncClient) -> float:
    began, files = time.monotonic(), {"file": ("bot.py", starter_files()["bot.py"])}
    receipt = await client.post(f"/api/v1{CONTEST}/submissions?wait=0", files=files)
    while receipt.raise_for_status().json()["status"] == "pending":
        await asyncio.sleep(0.1)
        receipt = await client.get(f"/api/v1{CONTEST}/submissions/{receipt.json()['id']}")
    return time.monotonic() - began


async def verdicts(client: httpx.AsyncClient) -> float:
    """The median of three. One entry alone gets no games, so the server stays idle."""
    return statistics.median([await verdict(client) for _ in range(3)])


async def measure(address: str, tokens: list[str]) -> None:
    other, *clients = (client_of(address, token) for token in tokens)
    drafts = [await start(client) for client in clients]
    await asyncio.sleep(10)  # while Ray starts
    alone = [await press(clients[0], drafts[0]) for _ in range(ALONE)]
    print(f"idle: median {statistics.median(alone):.1f} s, slowest {max(alone):.1f} s of {ALONE}")
    idle = await verdicts(other)
    rush = asyncio.gather(*map(press, clients, drafts))
    await asyncio.sleep(3)
    busy, times = await verdicts(other), await rush
    print(
        f"{STUDENTS} at once: first {min(times):.1f} s, median {statistics.median(times):.1f} s, "
        f"last {max(times):.1f} s"
    )
    print(f"an upload's verdict: {idle:.1f} s when idle, {busy:.1f} s during the rush")


if __name__ == "__main__":
    with serving(STUDENTS + 1, [("open", "spring")]) as served:
        asyncio.run(measure(*served))
