"""Whether uploads may use the built-in bots and which do, and approval of those who join."""

import gzip

import sqlalchemy as sa
from alembic import op

from nomercy.bundles.borrowing import uses_built_ins

revision = "0008"
down_revision = "0007"

_SOURCES = sa.text(
    "SELECT path, content FROM bundle_file JOIN file ON file.hash = file_hash"
    " WHERE bundle_hash = :bundle AND (path LIKE '%.py' OR path = :file)"
)


def upgrade() -> None:
    for table, column, default in (
        ("contest", "allow_built_ins", sa.true()),  # as the contests so far did
        ("contest", "require_approval", sa.false()),
        ("participation", "approved", sa.false()),
        ("submission", "uses_built_ins", sa.false()),
    ):
        op.add_column(
            table, sa.Column(column, sa.Boolean(), nullable=False, server_default=default)
        )
    _mark_uploads()


def _mark_uploads() -> None:
    connection = op.get_bind()
    version = sa.table("bot_version", sa.column("id"), sa.column("program", sa.JSON()))
    submission = sa.table("submission", sa.column("version_id"), sa.column("uses_built_ins"))
    uploaded = version.select().where(version.c.id.in_(sa.select(submission.c.version_id)))
    for number, program in connection.execute(uploaded).all():
        uses = "built_in" in program
        if "file" in program:
            key = {"bundle": program["bundle"], "file": program["file"]}
            files = {
                path: gzip.decompress(text) for path, text in connection.execute(_SOURCES, key)
            }
            uses = uses_built_ins(files, program["file"], program["class_name"])
        if uses:
            marked = submission.update().filter_by(version_id=number)
            connection.execute(marked.values(uses_built_ins=sa.true()))
