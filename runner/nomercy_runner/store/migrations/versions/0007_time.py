"""What each bot costs and each fault was charged, a final's time, and the nodes at work."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("tournament", sa.Column("finish_in", sa.Integer()))
    op.add_column("stage", sa.Column("timed_from", sa.DateTime(timezone=True)))
    op.add_column("stage", sa.Column("ended_early", sa.String()))
    op.add_column("stage", sa.Column("played_at", sa.DateTime(timezone=True)))
    for flag in ("retimed", "finish_asked"):
        op.add_column(
            "stage", sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("fault", sa.Column("node", sa.String()))
    op.add_column("fault", sa.Column("cpu_seconds", sa.Float()))
    op.add_column("fault", sa.Column("wall_seconds", sa.Float()))
    op.add_column("entry", sa.Column("guess", sa.Float()))
    for table, column, kind in (
        ("entry", "timed_games", sa.Integer()),
        ("entry", "seconds", sa.Float()),
        ("entry", "start_seconds", sa.Float()),
        ("measurement", "seconds", sa.Float()),
    ):
        op.add_column(table, sa.Column(column, kind, nullable=False, server_default="0"))
    op.execute(
        "UPDATE entry SET guess = (SELECT max(game_seconds) FROM submission"
        " WHERE submission.tournament_id = entry.tournament_id"
        " AND submission.competitor = entry.competitor"
        " AND submission.version_id = entry.version_id)"
    )
    op.create_table(
        "node",
        sa.Column("runner", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("workers", sa.Integer(), nullable=False),
        sa.Column("cores", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("runner", "name", name=op.f("pk_node")),
    )
