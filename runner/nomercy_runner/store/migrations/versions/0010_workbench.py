"""The workbench: whether a contest has one, its drafts, and their tries."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_TEXT, _NUMBER, _TIME = sa.String(), sa.Integer(), sa.DateTime(timezone=True)
_BYTES = sa.LargeBinary()


def upgrade() -> None:
    op.add_column(
        "contest", sa.Column("workbench", sa.Boolean(), nullable=False, server_default=sa.true())
    )
    _create_owned(
        "draft",
        *_required(origin=_TEXT, saved_at=_TIME, revision=_NUMBER, writer=_TEXT),
        *_required(texts=sa.JSON(), archive=_BYTES),
    )
    _create_owned(
        "tryout",
        *_required(draft=_TEXT, asked_at=_TIME, opponent=_TEXT, status=_TEXT, report=sa.JSON()),
        sa.Column("archive", _BYTES),
    )
    op.create_index(op.f("ix_tryout_status"), "tryout", ["status"])
    op.create_table(
        "tryout_game",
        *_required(tryout_id=_TEXT, number=_NUMBER, record=_BYTES),
        *_required(players=sa.JSON(), printed=sa.JSON()),
        sa.PrimaryKeyConstraint("tryout_id", "number", name=op.f("pk_tryout_game")),
        _goes_with("tryout_game", "tryout_id", "tryout.id"),
    )


def _create_owned(table: str, *columns: sa.Column[Any]) -> None:
    op.create_table(
        table,
        *_required(id=_TEXT, tournament_id=_NUMBER, account_id=_NUMBER),
        *columns,
        sa.PrimaryKeyConstraint("id", name=op.f(f"pk_{table}")),
        _goes_with(table, "tournament_id", "contest.tournament_id"),
        _goes_with(table, "account_id", "account.id"),
    )
    op.create_index(op.f(f"ix_{table}_account_id"), table, ["account_id"])


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _goes_with(table: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{parent.partition('.')[0]}")
    return sa.ForeignKeyConstraint([column], [parent], name=name, ondelete="CASCADE")
