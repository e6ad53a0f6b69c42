"""Who may use a contest's workbench. Everything else here begins from a `Bench`."""

from typing import Any, NamedTuple, TypeVar

from sqlalchemy.orm import defer
from sqlmodel import Session, select
from sqlmodel.sql.expression import SelectOfScalar

from nomercy_runner.tournaments.tournament import StoredTournament
from nomercy_server.accounts.models import Account
from nomercy_server.contests.models import Contest
from nomercy_server.refusals import RefusalError
from nomercy_server.workbench.models import Draft, Tryout

T = TypeVar("T", Draft, Tryout)


class Bench(NamedTuple):
    """One account at one contest's workbench, for the length of a transaction."""

    session: Session
    tournament: StoredTournament
    contest: Contest
    account: Account

    @property
    def owner(self) -> dict[str, Any]:
        return {"tournament_id": self.tournament.id, "account_id": self.account.id}

    def own(self, model: type[T]) -> SelectOfScalar[T]:
        """Their archives may be large, so each is read only when it is used."""
        return select(model).filter_by(**self.owner).options(defer(model.archive))  # type: ignore[arg-type]


def bench_of(session: Session, tournament: StoredTournament, account: Account) -> Bench:
    contest = session.get(Contest, tournament.id)
    if contest is None or not contest.workbench:
        problem = f"{tournament.name} has no workbench. Only an organiser can turn it on."
        raise RefusalError(404, problem)
    if account.course != contest.course:
        problem = f"{tournament.name} belongs to another course. Sign in with your token for that."
        raise RefusalError(403, problem)
    return Bench(session, tournament, contest, account)
