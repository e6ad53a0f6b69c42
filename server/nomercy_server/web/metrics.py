"""`GET /metrics`, for Prometheus. It is public, so it names no person, bot or machine."""

from collections import Counter
from typing import Final

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, Gauge, generate_latest

from nomercy_runner.tournaments.tournament import find_tournament
from nomercy_server.organising.status import Queue, overview
from nomercy_server.web.access import Viewer, may_see, store_of

_MOST_BOTS: Final = 10  # of a tournament

router = APIRouter(include_in_schema=False)


@router.get("/metrics")
def metrics(request: Request, viewer: Viewer) -> Response:
    """A private tournament counts in the queue, but has its own lines only for those who see it."""
    with store_of(request).reading() as session:
        found = overview(session)
        shown = [
            one
            for one in found.tournaments
            if may_see(session, find_tournament(session, one.tournament, False), viewer)
        ]
    registry = CollectorRegistry()

    def gauge(name: str, about: str, *labels: str) -> Gauge:
        return Gauge(name, about, labels, namespace="nomercy", registry=registry)

    gauge("nodes", "Machines that can play.").set(len(found.nodes))
    gauge("workers", "Workers that are running.").set(sum(node.workers for node in found.nodes))
    gauge("cores", "Workers that there could be.").set(sum(node.cores for node in found.nodes))
    waiting = sum((Counter(dict(one.queue)) for one in found.tournaments), Counter[str]())
    queue = gauge("queue", "What waits for the workers.", "kind")
    for kind in Queue.model_fields:
        queue.labels(kind).set(waiting[kind])
    left = gauge("seconds_left", "Until nobody is waiting.", "tournament")
    taken = gauge(
        "bot_seconds", "Of the workers' time, for the slowest bots.", "tournament", "bot_id"
    )
    for one in shown:
        left.labels(one.tournament).set(one.seconds_left)
        for bot in one.bots[:_MOST_BOTS]:
            taken.labels(one.tournament, bot.bot_id).set(bot.seconds)
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)
