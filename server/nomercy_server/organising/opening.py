"""Opens a contest, and edits its options."""

import secrets
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import asdict, fields
from datetime import timedelta
from itertools import zip_longest
from typing import Any, Final

from sqlmodel import Session, col, delete, select

from nomercy.bundles.entrants import Entrant
from nomercy.bundles.program import Program
from nomercy.engine.rules import Rules
from nomercy.errors import InputError
from nomercy.launch.limits import Limits
from nomercy.ranking.standings import Status
from nomercy.text import address_name, listed, normal_name
from nomercy_runner.clock import length_text
from nomercy_runner.store.database import Store
from nomercy_runner.store.rows import key_of
from nomercy_runner.tournaments.ending import change_time_limit, start_the_clock
from nomercy_runner.tournaments.entries import store_version
from nomercy_runner.tournaments.models import Bot, BotVersion, Tournament
from nomercy_runner.tournaments.tournament import (
    StoredTournament,
    add_tournament,
    find_tournament,
    open_tournament,
    raise_revision,
)
from nomercy_server.accounts.actions import Actor
from nomercy_server.accounts.courses import course_called
from nomercy_server.contests.built_ins import built_ins_allowed
from nomercy_server.contests.competitors import competitors_of
from nomercy_server.contests.contest import contest_of, goals_of, still_open
from nomercy_server.contests.models import Contest, Goal
from nomercy_server.contests.options import ContestOptions, GoalOption, as_text
from nomercy_server.grading.class_list import class_list
from nomercy_server.grading.models import Measurement
from nomercy_server.organising.changes import Change, changing
from nomercy_server.organising.deleting import delete_games
from nomercy_server.organising.staff_bots import baseline_for, check_speed, find_bot
from nomercy_server.organising.timing import set_deadline
from nomercy_server.refusals import RefusalError
from nomercy_server.submissions.entering import follow_approval, update_plan
from nomercy_server.submissions.models import Submission
from nomercy_server.submissions.naming import make_room_for

_PLAIN: Final = (
    *("late_days", "workers", "max_upload", "uploads_per_hour"),
    *("allow_built_ins", "workbench"),
)
_EVEN_WHEN_FROZEN: Final = {*_PLAIN, "private", "join", "goals", "finish_in"}
_OF_THE_GAME: Final = {"seats", "seed", *(field.name for field in fields(Rules))}
_OF_PLAY: Final = {*_OF_THE_GAME, *(field.name for field in fields(Limits))}


def open_contest(
    store: Store,
    name: str,
    by: Actor,
    course: str | None,
    options: ContestOptions,
    own_bots: Mapping[str, Entrant] = {},
) -> StoredTournament:
    """`own_bots` are a command's files, by their arguments."""
    name = address_name(name, "The tournament's name")
    with store.writing() as session:
        row = add_tournament(session, name, options.settings(), options.plan(), Status.OPEN)
        row.served = True
        plain = {field: getattr(options, field) for field in _PLAIN}
        contest = Contest(tournament_id=key_of(row), course=course_called(session, course), **plain)
        session.add(contest)
        change = Change(session, find_tournament(session, name), by)
        _apply(change, options, ContestOptions.model_fields.keys(), own_bots)
        change.note("opened it")
        return find_tournament(session, name)


def options_of(session: Session, tournament: StoredTournament) -> dict[str, Any]:
    """As they stand, by the fields of ContestOptions."""
    contest, settings = contest_of(session, tournament), tournament.settings
    names = {entry.competitor: entry.name for entry in tournament.entries.values()}
    goals = [
        GoalOption(_name_of(session, goal.version_id), goal.percent, goal.points)
        for goal in goals_of(session, tournament.id)
    ]
    return {
        **{field: getattr(contest, field) for field in _PLAIN},
        **asdict(settings.rules),
        **asdict(settings.limits),
        "seats": settings.seats,
        "seed": settings.seed,
        "games": tournament.plan.games,
        "precision": tournament.plan.precision,
        "podium": tournament.plan.podium,
        "margin": tournament.plan.margin if tournament.plan.podium else None,
        "max_games": tournament.plan.max_games if tournament.plan.is_open_ended else None,
        "finish_in": tournament.finish_in,
        "private": tournament.private,
        "deadline": contest.planned,
        "goals": tuple(goals),
        "against": tuple(names[number] for number in contest.against),
        "anchor": None if contest.anchor is None else names[contest.anchor],
        "join": contest.join_key is not None,
        "require_approval": contest.require_approval,
    }


def edit_contest(
    store: Store,
    name: str,
    by: Actor,
    before: Mapping[str, Any],
    options: ContestOptions,
    own_bots: Mapping[str, Entrant] = {},
) -> str:
    """Only what differs from `before` is changed, which is what `options_of` gave."""
    changed = [field for field, value in options if value != before[field]]
    if "goals" not in changed and any(goal.bot in own_bots for goal in options.goals):
        changed.append("goals")  # a folder may have its bot's name, and yet hold a new version
    if not changed:
        return "Nothing has changed."
    with changing(store, name, by) as change:
        session, tournament = change.session, change.tournament
        now = options_of(session, tournament)
        for field in changed:
            refuse_if_overtaken(field, *(as_text(v[field]) for v in (before, now, dict(options))))
        options = options.model_copy(update={k: v for k, v in now.items() if k not in changed})
        if not _EVEN_WHEN_FROZEN.issuperset(changed):
            still_open(session, tournament)
        were_allowed = built_ins_allowed(session, change.contest)
        _apply(change, options, changed, own_bots)
        said = [f"Changed: {', '.join(changed)}.", *_about_built_ins(change, were_allowed)]
        if _OF_PLAY.intersection(changed):
            _store_settings(change, options)
            _forget_results(change, None)
        if _OF_THE_GAME.intersection(changed) and (games := delete_games(session, tournament.id)):
            change.losses.append(f"Its {games:,} games so far are deleted.")
        if _OF_PLAY.intersection(changed) or "against" in changed:
            change.losses += ["The provisional ranking starts afresh."] * bool(
                tournament.stage.reached
            )
            change.start_the_ranking_afresh()
        stored = options_of(session, find_tournament(session, name))
        for field in changed:
            values = (now[field], stored[field]) if field != "seed" else ()
            texts = ("off" if value is False else as_text(value) for value in values)
            change.note(f"changed {field}", None, *texts)
    return " ".join(said)


def _about_built_ins(change: Change, were_allowed: bool) -> Iterator[str]:
    session = change.session
    if (allowed := built_ins_allowed(session, change.contest)) == were_allowed:
        return
    yield f"From now on, students' uploads {'may' if allowed else 'cannot'} use the built-in bots."
    lines = [line for line in class_list(session, change.tournament) if line.graded]
    if lines:
        yield "Those that are accepted already play and are graded as before."
    users = [account.name for line in lines if line.uses_built_ins for account in line.accounts]
    if users and not allowed:
        yield f"These use them: {listed(users)}."


def refuse_if_overtaken(field: str, began: str, now: str, wanted: str) -> None:
    """Each is the option's text: when its editor read it, in the store, and as they want it."""
    if now not in (began, wanted):
        raise RefusalError(
            409,
            f"Someone else has changed {field} meanwhile, from {began!r} to {now!r}. "
            "Nothing was saved. To replace theirs, save yours again.",
        )


def limit_a_run(store: Store, name: str, limit: timedelta | None) -> str:
    """The time counts from when it began."""
    with open_tournament(store, name, write=True) as (session, tournament):
        if tournament.status is Status.FINISHED:
            raise InputError(f"{tournament.name} is already finished.")
        change_time_limit(session, tournament, limit)
        start_the_clock(session, tournament)
    return f"It has {length_text(limit)} from its start." if limit else "It has no time limit."


def set_private(store: Store, name: str, by: Actor, private: bool) -> str:
    """Of a tournament from `run`."""
    with open_tournament(store, name, write=True) as (session, tournament):
        if tournament.from_download and not private:
            by.confirm(
                f"The bots of {tournament.name} are named after a class's files, and their win "
                "rates are its grades. Every visitor of the server will see both. "
                "'nomercy report' shows the ranking under made-up names instead."
            )
        session.get_one(Tournament, tournament.id).private = private
        raise_revision(session, tournament.id)
    readers = "the staff" if tournament.from_download else "the people"
    return f"It is shown to {f'{readers} of the default course only' if private else 'everyone'}."


def _apply(
    change: Change,
    options: ContestOptions,
    changed: Collection[str],
    own_bots: Mapping[str, Entrant],
) -> None:
    """All but the game's settings."""
    session, contest = change.session, change.contest
    row = session.get_one(Tournament, contest.tournament_id)

    def bot(text: str) -> Entrant:
        return own_bots.get(text) or find_bot(session, contest, text)

    for field in _PLAIN:
        setattr(contest, field, getattr(options, field))
    row.private = options.private
    change_time_limit(session, change.tournament, options.finish_in)
    if "join" in changed:
        contest.join_key = secrets.token_urlsafe(16) if options.join else None
    if "require_approval" in changed:
        contest.require_approval = options.require_approval
        for competitor in competitors_of(session, contest.tournament_id).values():
            follow_approval(session, competitor)
    if "against" in changed:
        numbers = {baseline_for(change, bot(text)) for text in options.against}
        contest.against = sorted(numbers)
    if "anchor" in changed:
        contest.anchor = baseline_for(change, bot(options.anchor)) if options.anchor else None
    if "deadline" in changed:
        set_deadline(change, options.deadline)
    if not _EVEN_WHEN_FROZEN.issuperset(changed):
        row.plan = asdict(options.plan())
        update_plan(session, contest.tournament_id)
    if "goals" in changed:
        kept = _bots_kept(change, options.goals)
        bots = (
            own_bots.get(g.bot) or kept.get(n) or bot(g.bot) for n, g in enumerate(options.goals)
        )
        _set_goals(change, list(zip(bots, options.goals, strict=True)))


def _bots_kept(change: Change, wanted: Sequence[GoalOption]) -> dict[int, Entrant]:
    """By place, for the goals that name a present goal's bot. Two of those may share a name."""
    session, by_name = change.session, defaultdict(list)
    for goal in goals_of(session, change.tournament.id):
        by_name[_name_of(session, goal.version_id)].append(goal)
    kept = {}
    for name, olds in by_name.items():
        news = {place: goal for place, goal in enumerate(wanted) if normal_name(goal.bot) == name}
        versions = [old.version_id for old in olds]
        was, now = [(old.percent, old.points) for old in olds], [new[1:] for new in news.values()]
        if len(set(versions)) == 1:
            versions = versions[:1] * len(now)
        elif len(now) < len(was) and all(was.count(terms) == 1 for terms in now):
            versions = [versions[was.index(terms)] for terms in now]
        elif len(now) != len(was) or (now != was and sorted(now) == sorted(was)):
            raise InputError(
                f"Several goals have a bot called {name!r}, so it is unclear which you mean. "
                "Keep their order, and change or remove one at a time."
            )
        for place, version in zip(news, versions, strict=True):
            program = Program.from_json(session.get_one(BotVersion, version).program)
            kept[place] = Entrant(name, program)
    return kept


def _store_settings(change: Change, options: ContestOptions) -> None:
    row = change.session.get_one(Tournament, change.tournament.id)
    row.seats, row.seed = options.seats, str(options.seed)
    row.rules, row.limits = asdict(options.rules()), asdict(options.limits())


def _set_goals(change: Change, wanted: list[tuple[Entrant, GoalOption]]) -> None:
    """A goal keeps its results if only its points change."""
    session, contest = change.session, change.contest
    change.is_about.add("points")
    if wanted:
        contest.goal_seed = contest.goal_seed or str(secrets.randbits(128))
    for number, (old, new) in enumerate(
        zip_longest(goals_of(session, contest.tournament_id), wanted)
    ):
        goal = None
        if new:
            entrant, (_, percent, points) = new
            make_room_for(session, contest.tournament_id, check_speed(entrant).name)
            key = {"tournament_id": contest.tournament_id, "goal": number}
            goal = Goal(
                **key, version_id=store_version(session, entrant), percent=percent, points=points
            )
        if old and not (goal and (old.version_id, old.percent) == (goal.version_id, goal.percent)):
            _forget_results(change, number)
        if goal:
            session.merge(goal)
        else:
            session.delete(old)


def _forget_results(change: Change, goal: int | None) -> None:
    """On one goal, or on all."""
    own = select(Submission.id).filter_by(tournament_id=change.tournament.id)
    query = delete(Measurement).where(col(Measurement.submission_id).in_(own))
    if change.session.exec(query if goal is None else query.filter_by(goal=goal)).rowcount:
        change.losses.append(
            "Results on the goals that this affects are deleted, and measured again."
        )


def _name_of(session: Session, version_id: int) -> str:
    return session.exec(select(Bot.name).join(BotVersion).where(BotVersion.id == version_id)).one()
