"""Tournaments, bots, games, ratings, accounts and submissions."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "account",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("token_hash", sa.String(), nullable=True),
        sa.Column("organiser", sa.Boolean(), nullable=False),
        sa.Column("roster", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_account")),
        sa.UniqueConstraint("name", name=op.f("uq_account_name")),
        sa.UniqueConstraint("token_hash", name=op.f("uq_account_token_hash")),
    )
    op.create_table(
        "bot",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_bot")),
        sa.UniqueConstraint("name", name=op.f("uq_bot_name")),
    )
    op.create_table(
        "bundle",
        sa.Column("hash", sa.String(), nullable=False),
        sa.Column("archive", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("hash", name=op.f("pk_bundle")),
    )
    op.create_table(
        "tournament",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("seats", sa.Integer(), nullable=False),
        sa.Column("plan", sa.JSON(), nullable=False),
        sa.Column("passes", sa.JSON(), nullable=False),
        sa.Column("first_table", sa.Integer(), nullable=False),
        sa.Column("first_game", sa.Integer(), nullable=False),
        sa.Column("last_game", sa.Integer(), nullable=False),
        sa.Column("reached", sa.Integer(), nullable=False),
        sa.Column("seed", sa.String(), nullable=False),
        sa.Column("rules", sa.JSON(), nullable=False),
        sa.Column("limits", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("finished_at", sa.DateTime(timezone=True), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tournament")),
        sa.UniqueConstraint("name", name=op.f("uq_tournament_name")),
    )
    op.create_table(
        "bot_version",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("bot_id", sa.Integer(), nullable=False),
        sa.Column("version", sa.String(), nullable=False),
        sa.Column("bundle_hash", sa.String(), nullable=True),
        sa.Column("program", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["bot_id"], ["bot.id"], name=op.f("fk_bot_version_bot")),
        sa.ForeignKeyConstraint(
            ["bundle_hash"], ["bundle.hash"], name=op.f("fk_bot_version_bundle")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_bot_version")),
        sa.UniqueConstraint("bot_id", "version", name=op.f("uq_bot_version_bot_id_version")),
    )
    op.create_table(
        "competitor",
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("competitor", sa.Integer(), nullable=False),
        sa.Column("account_id", sa.Integer(), nullable=True),
        sa.Column("extension", sa.DateTime(timezone=True), nullable=True),
        sa.Column("extension_text", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["account_id"], ["account.id"], name=op.f("fk_competitor_account")),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournament.id"], name=op.f("fk_competitor_tournament")
        ),
        sa.PrimaryKeyConstraint("tournament_id", "competitor", name=op.f("pk_competitor")),
        sa.UniqueConstraint(
            "tournament_id", "account_id", name=op.f("uq_competitor_tournament_id_account_id")
        ),
    )
    op.create_table(
        "contest",
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("private", sa.Boolean(), nullable=False),
        sa.Column("deadline", sa.DateTime(timezone=True), nullable=True),
        sa.Column("deadline_text", sa.String(), nullable=True),
        sa.Column("closed_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("workers", sa.Integer(), nullable=True),
        sa.Column("max_upload", sa.Integer(), nullable=False),
        sa.Column("uploads_per_hour", sa.Integer(), nullable=False),
        sa.Column("introduced", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournament.id"], name=op.f("fk_contest_tournament")
        ),
        sa.PrimaryKeyConstraint("tournament_id", name=op.f("pk_contest")),
    )
    op.create_table(
        "disqualification",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("competitor", sa.Integer(), nullable=False),
        sa.Column("reason", sa.String(), nullable=False),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("lifted_at", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournament.id"], name=op.f("fk_disqualification_tournament")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_disqualification")),
    )
    op.create_table(
        "game",
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("game", sa.Integer(), nullable=False),
        sa.Column("winner", sa.Integer(), nullable=False),
        sa.Column("record", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournament.id"], name=op.f("fk_game_tournament")
        ),
        sa.PrimaryKeyConstraint("tournament_id", "game", name=op.f("pk_game")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "entry",
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("entry", sa.Integer(), nullable=False),
        sa.Column("version_id", sa.Integer(), nullable=False),
        sa.Column("competitor", sa.Integer(), nullable=False),
        sa.Column("retired", sa.Boolean(), nullable=False),
        sa.Column("faults", sa.JSON(), nullable=False),
        sa.Column("conduct", sa.JSON(), nullable=False),
        sa.Column("withdrawn", sa.String(), nullable=True),
        sa.Column("withdrawn_game", sa.Integer(), nullable=True),
        sa.Column("withdrawn_kind", sa.String(), nullable=True),
        sa.Column("withdrawn_message", sa.String(), nullable=True),
        sa.Column("withdrawn_detail", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournament.id"], name=op.f("fk_entry_tournament")
        ),
        sa.ForeignKeyConstraint(
            ["version_id"], ["bot_version.id"], name=op.f("fk_entry_bot_version")
        ),
        sa.PrimaryKeyConstraint("tournament_id", "entry", name=op.f("pk_entry")),
    )
    op.create_table(
        "submission",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("competitor", sa.Integer(), nullable=False),
        sa.Column("received_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("by_organiser", sa.Boolean(), nullable=False),
        sa.Column("file_name", sa.String(), nullable=False),
        sa.Column("wanted_name", sa.String(), nullable=True),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("lane", sa.Integer(), nullable=True),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("version_id", sa.Integer(), nullable=True),
        sa.Column("game_seconds", sa.Float(), nullable=True),
        sa.Column("error", sa.String(), nullable=True),
        sa.Column("detail", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(
            ["tournament_id", "competitor"],
            ["competitor.tournament_id", "competitor.competitor"],
            name=op.f("fk_submission_competitor"),
        ),
        sa.ForeignKeyConstraint(
            ["version_id"], ["bot_version.id"], name=op.f("fk_submission_bot_version")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_submission")),
    )
    op.create_index(op.f("ix_submission_status"), "submission", ["status"], unique=False)
    op.create_index(
        op.f("ix_submission_tournament_id_competitor"),
        "submission",
        ["tournament_id", "competitor"],
        unique=False,
    )
    op.create_table(
        "rating",
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("entry", sa.Integer(), nullable=False),
        sa.Column("elo", sa.Float(), nullable=False),
        sa.Column("elo_low", sa.Float(), nullable=False),
        sa.Column("elo_high", sa.Float(), nullable=False),
        sa.Column("rank_low", sa.Integer(), nullable=False),
        sa.Column("rank_high", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tournament_id", "entry"],
            ["entry.tournament_id", "entry.entry"],
            name=op.f("fk_rating_entry"),
        ),
        sa.PrimaryKeyConstraint("tournament_id", "entry", name=op.f("pk_rating")),
    )
    op.create_table(
        "seat",
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("game", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("entry", sa.Integer(), nullable=False),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.Column("points", sa.BigInteger(), nullable=False),
        sa.Column("knockouts", sa.Integer(), nullable=False),
        sa.Column("knocked_out", sa.Integer(), nullable=False),
        sa.Column("decisions", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tournament_id", "entry"],
            ["entry.tournament_id", "entry.entry"],
            name=op.f("fk_seat_entry"),
        ),
        sa.ForeignKeyConstraint(
            ["tournament_id", "game"],
            ["game.tournament_id", "game.game"],
            name=op.f("fk_seat_game"),
        ),
        sa.PrimaryKeyConstraint("tournament_id", "game", "seat", name=op.f("pk_seat")),
        sqlite_with_rowid=False,
    )
    op.create_index(
        op.f("ix_seat_tournament_id_entry_game"),
        "seat",
        ["tournament_id", "entry", "game"],
        unique=False,
    )
    op.create_table(
        "tally",
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("table_number", sa.Integer(), nullable=False),
        sa.Column("entry", sa.Integer(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("points", sa.BigInteger(), nullable=False),
        sa.Column("points_squared", sa.Float(), nullable=False),
        sa.Column("knockouts", sa.BigInteger(), nullable=False),
        sa.Column("knocked_out", sa.BigInteger(), nullable=False),
        sa.Column("decisions", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tournament_id", "entry"],
            ["entry.tournament_id", "entry.entry"],
            name=op.f("fk_tally_entry"),
        ),
        sa.PrimaryKeyConstraint("tournament_id", "table_number", "entry", name=op.f("pk_tally")),
        sqlite_with_rowid=False,
    )
    op.create_index(
        op.f("ix_tally_tournament_id_entry"), "tally", ["tournament_id", "entry"], unique=False
    )
    op.create_table(
        "upload",
        sa.Column("submission_id", sa.Integer(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["submission_id"], ["submission.id"], name=op.f("fk_upload_submission")
        ),
        sa.PrimaryKeyConstraint("submission_id", name=op.f("pk_upload")),
    )
    op.create_table(
        "fault",
        sa.Column("tournament_id", sa.Integer(), nullable=False),
        sa.Column("game", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("move", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("message", sa.String(), nullable=False),
        sa.Column("detail", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tournament_id", "game", "seat"],
            ["seat.tournament_id", "seat.game", "seat.seat"],
            name=op.f("fk_fault_seat"),
        ),
        sa.PrimaryKeyConstraint("tournament_id", "game", "seat", name=op.f("pk_fault")),
    )
