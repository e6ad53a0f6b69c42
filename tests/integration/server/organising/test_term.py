"""Every staff action, mixed with uploads and the passing of time, against a model."""

import shutil
from collections import Counter
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from sqlmodel import select

from nomercy.errors import InputError
from nomercy_runner import clock
from nomercy_runner.store.database import store_at
from nomercy_runner.tournaments.tournament import open_tournament
from nomercy_server.accounts.actions import COMMAND_LINE, Actor, UnconfirmedError
from nomercy_server.accounts.courses import find_account
from nomercy_server.accounts.models import Role
from nomercy_server.background.life_cycle import Grades, advance
from nomercy_server.contests.contest import contest_of
from nomercy_server.contests.deadlines import deadline_at
from nomercy_server.contests.lateness import deadline_of
from nomercy_server.contests.options import ContestOptions
from nomercy_server.grading.class_list import class_list
from nomercy_server.grading.due import due_measurements
from nomercy_server.grading.models import Measurement
from nomercy_server.organising import erasing, opening, people, rulings, staff_bots, timing
from nomercy_server.organising.enrolment import enrolling
from nomercy_server.platforms.roster import read_roster
from nomercy_server.submissions import queue
from nomercy_server.submissions.choosing import choose_own
from nomercy_server.submissions.models import Submission
from nomercy_server.submissions.reading import read_upload
from nomercy_server.submissions.receiving import Arrival, receive
from nomercy_server.submissions.verdicts import accept, reject
from tests.support import call
from tests.support.server import GOOD
from tests.support.term import LATE_DAYS, Entry, Student, Term

START, NAME, FIRST_DEADLINE = datetime(2999, 1, 1, tzinfo=UTC), "spring", 30
STUDENTS = ("ada", "bob", "cyd")
anyone = st.sampled_from([*STUDENTS, "dee"])
teams = st.sampled_from(["T", "U", None])
hours = st.sampled_from([3, 40, 200])
verdicts = st.sampled_from(["accepted"] * 4 + ["rejected", "failed", "failed", None])
picks = st.integers(0, 20)
done, steps = Counter(), []


def step(**arguments):
    """One rule takes them all. Hypothesis leaves rules out of a run, and faults lie in the mix."""

    def add(method):
        steps.append(st.tuples(st.just(method.__name__), st.fixed_dictionaries(arguments)))
        return method

    return add


def deadline(hour):
    return deadline_at(START + timedelta(hours=hour, minutes=30))


class Course(RuleBasedStateMachine):
    def __init__(self, fresh, file):
        super().__init__()
        self.stack, self.model = ExitStack(), Term(STUDENTS, FIRST_DEADLINE)
        self.store = self.stack.enter_context(closing(store_at(shutil.copy(fresh, file))))
        self.stack.enter_context(clock.replaced_by(self.now))

    def teardown(self):
        self.stack.close()

    def now(self):
        return START + timedelta(hours=self.model.hour, seconds=self.model.steps)

    def staff(self, what, act, then, whom=(), about=()):
        """Whatever it changes for anyone but `whom`, and it is not `about`, must be asked."""
        model, question = self.model, ""
        before = {name: model.view(one) for name, one in model.students.items()}
        try:
            try:
                act(COMMAND_LINE)
            except UnconfirmedError as asked:
                question = " ".join(asked.losses)
                self.agrees_with_the_model()
                act(Actor(None, confirmed=True))
        except InputError:
            return  # and the invariant shows that nothing has changed
        done[what] += 1
        then()
        for name in before.keys() & model.students.keys() - set(whom):
            old, new = before[name], model.view(model.students[name])
            aspects = zip(("upload", "ruling", "deadline", "score"), old, new, strict=True)
            for aspect, was, now in aspects:
                if was != now and aspect not in about and (aspect, was) != ("score", None):
                    assert name in question, f"{what} changed {name}'s {aspect} unasked"
                    done["a question"] += 1

    def team(self, name):
        student = self.model.students.get(name)
        return [one.name for one in self.model.team_of(student)] if student else []

    def pick(self, pick, status):
        found = [one for one in self.model.uploads.values() if one.status == status]
        return found[pick % len(found)] if found else None

    def owners(self, upload):
        students = self.model.students.values()
        return [one.name for one in students if one.entry and upload in one.entry.uploads]

    def account(self, name):
        with self.store.reading() as session:
            return find_account(session, None, name)

    @invariant()
    def agrees_with_the_model(self):
        model = self.model
        with open_tournament(self.store, NAME) as (session, tournament):
            common, found = deadline_of(contest_of(session, tournament)), {}
            for line in class_list(session, tournament):
                for one in line.accounts:
                    until = line.extensions.get(one.name, common).moment
                    hour = (until - START) // timedelta(hours=1)
                    found[one.name] = (
                        line.graded and line.graded.id,
                        line.disqualified,
                        hour,
                        line.score,
                    )
            versions = {one.id: one.version_id for one in session.exec(select(Submission))}
        assert found == {name: model.view(one) for name, one in model.students.items()}
        live = [entry for entry in model.entries() if not entry.disqualified]
        failed = [[one.status for one in entry.untried(ranking=True)] for entry in live]
        assert tournament.missing_entries == sum("failed" in statuses for statuses in failed)
        if model.closed is None:
            ranked = filter(None, (entry.counting(ranking=True) for entry in model.entries()))
            playing = sorted(entry.version_id for entry in tournament.entries.values())
            assert playing == sorted(versions[upload.number] for upload in ranked)
        model.steps += 1

    @initialize(
        pairs=st.lists(st.tuples(anyone, teams), min_size=6, max_size=6),
        uploads=st.lists(st.tuples(anyone, verdicts), min_size=4, max_size=7),
        ruled=anyone,
        extended=anyone,
    )
    def begin(self, pairs, uploads, ruled, extended):
        """A term with no team, upload, ruling or extension shows little."""
        for name, team in pairs[:3]:
            self.set_team(name, team)
        for name, verdict in uploads:
            self.upload(name, verdict)
            self.model.steps += 1
        self.disqualify_or_lift(ruled)
        self.extend(extended, 40)
        for name, team in pairs[3:]:
            self.set_team(name, team)

    @rule(shuffled=st.deferred(lambda: st.tuples(*steps).flatmap(st.permutations)))
    def take_every_step(self, shuffled):
        for method, arguments in shuffled:
            getattr(self, method)(**arguments)
            self.agrees_with_the_model()

    @step(name=anyone, verdict=verdicts)
    def upload(self, name, verdict):
        model = self.model
        if (student := model.students.get(name)) is None:
            return
        may = not student.dropped and model.days_late(student) <= LATE_DAYS
        arrival = Arrival(self.now(), "bot.py", f"{GOOD}# {model.steps}".encode())
        try:
            number = receive(self.store, NAME, self.account(name), arrival)
        except InputError:
            assert not may
            return
        assert may
        model.upload(student, number)
        if verdict:
            self.judge(model.uploads[number], verdict)

    @step(pick=picks, verdict=st.sampled_from(["accepted", "accepted", "rejected", "failed"]))
    def trial(self, pick, verdict):
        if upload := self.pick(pick, "pending"):
            self.judge(upload, verdict)

    def judge(self, upload, verdict):
        upload.status = verdict
        with self.store.writing() as session:
            row = session.get(Submission, upload.number)
            if verdict == "accepted":
                accept(session, row, read_upload("bot.py", f"{GOOD}# {row.id}".encode()), None)
            elif verdict == "rejected":
                reject(session, row, "It crashed.", "Mend it.")
            else:
                row.attempts = 9
                queue._put_back(session, NAME, row, "The disk is full.")

    @step(wait=st.sampled_from([1, 20, 20, 50]), server_runs=st.booleans())
    def time_passes(self, wait, server_runs):
        model = self.model
        model.hour += wait
        if not server_runs:
            return
        advance(self.store, NAME, self.now(), None, Grades.HELD_UP, workers=1)
        students = [one for one in model.students.values() if not one.dropped]
        ends = [model.deadline, *(one.extensions.get(True, 0) for one in students)]
        pending = [one for one in model.uploads.values() if one.ranks and one.status == "pending"]
        closing = max(ends) if model.closed is None else model.closed
        if model.hour > closing and not pending:
            model.closed, model.grading = closing, True
        with self.store.writing() as session:
            for due in due_measurements(session, 1):
                key = {"submission_id": due.submission_id, "goal": 0, "graded": due.graded}
                session.add(Measurement(**key, met=due.submission_id % 2 == 1))
                model.measured |= {due.submission_id} if due.graded else set()

    @step(pick=picks)
    def student_chooses(self, pick):
        upload = self.pick(pick, "accepted")
        if upload and (student := self.model.students[self.owners(upload)[0]]).dropped is False:
            try:
                choose_own(self.store, NAME, self.account(student.name), upload.number)
            except InputError:
                assert not self.model.in_time(student, self.model.hour)
                return
            assert self.model.days_late(student) == 0
            self.model.choose(upload)

    @step(name=anyone, team=teams)
    def set_team(self, name, team):
        def then():
            self.model.students[name].team = team
            self.model.regroup()

        self.staff(
            "team", lambda by: people.set_team(self.store, None, by, name, team), then, [name]
        )

    @step(wanted=st.dictionaries(anyone, teams, min_size=2))
    def import_roster(self, wanted):
        rows = "".join(f"{name},{team or ''}\n" for name, team in wanted.items())
        roster = read_roster(f"Username,Team\n{rows}".encode())

        def act(by):
            with enrolling(self.store, None, roster, None, "Team", by):
                pass

        def then():
            for name, team in wanted.items():
                self.model.students.setdefault(name, Student(name)).team = team
            self.model.regroup()

        empty_handed = [n for n, s in self.model.students.items() if not self.model.view(s)[0]]
        self.staff("roster", act, then, wanted.keys() & empty_handed)

    @step(name=anyone)
    def add(self, name):
        def then():
            self.model.students[name] = Student(name)
            self.model.regroup()

        self.staff(
            "add", lambda by: people.add_account(self.store, None, by, name, Role.STUDENT), then
        )

    @step(name=anyone)
    def drop_or_take_back(self, name):
        model = self.model
        undo = name in model.students and model.students[name].dropped

        def then():
            student = model.students[name]
            in_time = model.closed is None and model.hour <= model.deadline_of(student)
            student.dropped, student.gone = not undo, bool(student.entry) and in_time and not undo
            model.regroup()

        self.staff("drop", lambda by: people.drop(self.store, None, by, name, undo), then, [name])

    @step(name=st.just("cyd"))
    def erase(self, name):
        model = self.model

        def then():
            student = model.students[name]
            for upload in list(model.uploads.values()):
                if self.owners(upload) == [name]:
                    model.measured.discard(model.uploads.pop(upload.number).number)
            del model.students[name]
            student.extensions.clear()

        self.staff("erase", lambda by: erasing.erase_person(self.store, None, by, name), then)

    @step(name=anyone, more=hours)
    def extend(self, name, more):
        hour = self.model.hour + more
        self.staff(
            "extend",
            lambda by: timing.extend(self.store, NAME, by, name, deadline(hour)),
            lambda: self.model.extend(self.model.students[name], hour),
            self.team(name),
        )

    @step(pick=picks)
    def withdraw(self, pick):
        names = [one.name for one in self.model.students.values() if one.extensions] or ["ada"]
        name = names[pick % len(names)]

        def then():
            for mate in self.team(name):
                self.model.students[mate].extensions.clear()

        self.staff(
            "withdraw", lambda by: timing.extend(self.store, NAME, by, name, None), then, [name]
        )

    @step(more=hours, how=st.sampled_from(["deadline", "reopen"]))
    def new_deadline(self, more, how):
        hour = self.model.hour + more

        def act(by):
            if how == "reopen":
                return timing.reopen(self.store, NAME, by, deadline(hour), None)
            return timing.move_deadline(self.store, NAME, by, deadline(hour))

        self.staff(how, act, lambda: self.model.set_deadline(hour), about=["deadline"])

    @step(name=anyone, more=hours)
    def reopen_for_one(self, name, more):
        model, hour = self.model, self.model.hour + more

        def then():
            model.deadline, model.closed = model.deadline_of(Student("")), None
            model.extend(model.students[name], hour)

        def act(by):
            timing.reopen(self.store, NAME, by, deadline(hour), name)
            model.hour += 1  # since the model cannot tell a minute after closing from one before

        self.staff("reopen for one", act, then, self.team(name))

    @step(server_runs=st.booleans())
    def close(self, server_runs):
        model = self.model

        def then():
            model.closed = model.hour
            for one in model.students.values():
                if one.extensions.get(True, -1) >= model.hour:
                    one.extensions[True] = model.hour
            model.hour += 1

        self.staff("close", lambda by: timing.close(self.store, NAME, by), then, about=["deadline"])
        if server_runs:  # or few terms would get as far as their scores
            while upload := self.pick(0, "pending"):
                self.judge(upload, "accepted")
            self.time_passes(1, server_runs)

    @step(name=anyone)
    def disqualify_or_lift(self, name):
        model = self.model
        student = model.students.get(name)
        lift = bool(student and student.entry and student.entry.disqualified)

        def then():
            student.entry = student.entry or Entry()
            student.entry.disqualified = not lift
            model.regroup()

        def act(by):
            rulings.disqualify(self.store, NAME, by, None if lift else "copied", name, None)

        self.staff("lift" if lift else "disqualify", act, then, self.team(name))

    @step(pick=picks)
    def choose(self, pick):
        if upload := self.pick(pick, "accepted"):
            self.staff(
                "choose",
                lambda by: rulings.choose_submission(self.store, NAME, by, upload.number),
                lambda: self.model.choose(upload),
                self.owners(upload),
            )

    @step(pick=picks, retry=st.booleans())
    def settle(self, pick, retry):
        def queued():
            for one in self.model.uploads.values():
                one.status = "pending" if one.status == "failed" else one.status

        if (upload := self.pick(pick, "failed")) and retry:
            self.staff("retry", lambda by: rulings.retry(self.store, NAME, by), queued)
        elif upload:
            self.staff(
                "reject",
                lambda by: rulings.reject_submission(self.store, NAME, by, upload.number, ""),
                lambda: setattr(upload, "status", "rejected"),
                self.owners(upload),
            )

    @step(name=anyone)
    def enter_for(self, name):
        numbers = []

        def act(by):
            file = "bot.py", GOOD.encode()
            numbers.append(staff_bots.enter_upload(self.store, NAME, by, file, None, name))

        def then():
            self.model.upload(self.model.students[name], numbers[-1], by_staff=True)

        self.staff("enter", act, then, self.team(name))

    @step(points=st.integers(1, 9))
    def edit_points(self, points):
        def act(by):
            with open_tournament(self.store, NAME) as (session, tournament):
                before = opening.options_of(session, tournament)
            options = ContestOptions.model_validate(before | {"goals": [f"random:50:{points}"]})
            opening.edit_contest(self.store, NAME, by, before, options)

        self.staff("edit", act, lambda: setattr(self.model, "points", points), about=["score"])

    @step()
    def replay(self):
        self.staff("replay", lambda by: timing.replay_final(self.store, NAME, by), lambda: None)

    @step(name=anyone, what=st.sampled_from(["rename", "reissue", "revoke"]))
    def change_no_grade(self, name, what):
        model = self.model

        def then():
            if what == "rename":
                model.students[name].entry = model.students[name].entry or Entry()

        acts = {
            "rename": lambda by: rulings.rename_bot(
                self.store, NAME, by, f"{model.steps}", name, None
            ),
            "reissue": lambda by: people.reissue_token(self.store, None, by, name),
            "revoke": lambda by: people.revoke_token(self.store, None, by, name),
        }
        self.staff(what, acts[what], then)


@pytest.mark.slow
def test_a_term_keeps_to_its_model_and_asks_before_it_changes_anyone_elses_grade(tmp_path):
    for name in STUDENTS:
        call("user", "add", name)
    until = deadline(FIRST_DEADLINE).as_typed()
    terms = ("--deadline", until, "--late-days", LATE_DAYS, "--goal", "random:50:10")
    call("open", NAME, "--no-sandbox", "--uploads-per-hour", 1000, *terms)
    call("backup", tmp_path / "fresh.db")
    files = (tmp_path / f"{number}.db" for number in range(10**6))
    quick = settings(
        max_examples=30,
        stateful_step_count=3,
        phases=[Phase.generate],
    )
    run_state_machine_as_test(lambda: Course(tmp_path / "fresh.db", next(files)), settings=quick)
    assert len(done) == 23, done  # each kind of step was taken, and not only refused
