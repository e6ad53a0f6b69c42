"""Learning platforms, their courses, people and assignments, and the scores sent to them."""

from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_TEXT, _NUMBER, _FLAG, _TIME = sa.String(), sa.Integer(), sa.Boolean(), sa.DateTime(timezone=True)


def upgrade() -> None:
    _create("lti_key", ["id"], {"id": _NUMBER, "pem": _TEXT})
    urls = ("issuer", "client_id", "login_url", "token_url", "keys_url")
    _create(
        "lti_platform",
        ["name"],
        dict.fromkeys(("name", *urls), _TEXT)
        | dict.fromkeys(("deployments", "addresses"), sa.JSON()),
        unique=[("issuer", "client_id")],
    )
    _create(
        "lti_course",
        ["course"],
        dict.fromkeys(("course", "platform_name", "deployment", "context", "title"), _TEXT),
        optional={"roster_url": _TEXT},
        unique=[("platform_name", "deployment", "context")],
        parents={"course": "course.name", "platform_name": "lti_platform.name"},
    )
    _create(
        "lti_person",
        ["id"],
        {"id": _NUMBER, "course": _TEXT, "subject": _TEXT, "is_staff": _FLAG},
        optional={"account_id": _NUMBER, "full_name": _TEXT, "email": _TEXT, "login": _TEXT},
        unique=[("course", "subject", "is_staff"), ("account_id",)],
        parents={"course": "lti_course.course", "account_id": "account.id"},
    )
    _create(
        "lti_assignment",
        ["id"],
        {"id": _NUMBER, "course": _TEXT, "tournament_id": _NUMBER}
        | {"line_item": _TEXT, "title": _TEXT, "released": _FLAG},
        unique=[("course", "line_item")],
        parents={"course": "lti_course.course", "tournament_id": "contest.tournament_id"},
    )
    _create(
        "lti_score",
        ["assignment_id", "person_id"],
        {"assignment_id": _NUMBER, "person_id": _NUMBER, "score": sa.Float()}
        | {"maximum": sa.Float(), "arrived": _FLAG, "failures": _NUMBER},
        optional={"submitted_at": _TIME, "problem": _TEXT, "next_try": _TIME},
        parents={"assignment_id": "lti_assignment.id", "person_id": "lti_person.id"},
    )


def _create(
    table: str,
    key: Sequence[str],
    required: Mapping[str, Any],
    optional: Mapping[str, Any] = {},
    unique: Sequence[Sequence[str]] = (),
    parents: Mapping[str, str] = {},
) -> None:
    op.create_table(
        table,
        *(sa.Column(name, kind, nullable=False) for name, kind in required.items()),
        *(sa.Column(name, kind) for name, kind in optional.items()),
        sa.PrimaryKeyConstraint(*key, name=op.f(f"pk_{table}")),
        *(sa.UniqueConstraint(*one, name=op.f(f"uq_{table}_{'_'.join(one)}")) for one in unique),
        *(
            sa.ForeignKeyConstraint(
                [column],
                [parent],
                name=op.f(f"fk_{table}_{parent.partition('.')[0]}"),
                ondelete="CASCADE",
            )
            for column, parent in parents.items()
        ),
    )
