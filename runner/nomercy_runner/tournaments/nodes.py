"""Which machines each runner has workers on, for other processes to read."""

from collections.abc import Mapping

from sqlmodel import Session, col, delete, select

from nomercy.execution.executor import NodeSize
from nomercy.text import printable
from nomercy_runner.store.database import is_claimed
from nomercy_runner.tournaments.models import Node


def store_nodes(session: Session, runner: int, nodes: Mapping[str, NodeSize]) -> None:
    """`runner` is the claim that it holds."""
    session.exec(delete(Node).filter_by(runner=runner))
    for name, size in nodes.items():
        session.add(Node(runner=runner, name=printable(name), **size._asdict()))


def read_nodes(session: Session, runner: int | None = None) -> dict[str, NodeSize]:
    """Of that runner, or of all. One that has ended has none."""
    rows = session.exec(select(Node).order_by(col(Node.name))).all()
    wanted = {row.runner for row in rows if runner in (None, row.runner)}
    running, nodes = {one for one in wanted if is_claimed(session, one)}, dict[str, NodeSize]()
    for row in (row for row in rows if row.runner in running):
        others = nodes.get(row.name, NodeSize(0, 0))
        nodes[row.name] = NodeSize(others.workers + row.workers, max(others.cores, row.cores))
    return nodes
