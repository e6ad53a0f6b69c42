"""The real dispatcher, with workers that exist only on paper."""

from nomercy import Rules
from nomercy.bots import RandomBot
from nomercy.bundles.program import Program
from nomercy.execution.executor import Executor
from nomercy.execution.round_robin import RoundRobin
from nomercy.execution.settings import GameSettings
from nomercy.execution.units import BotCost, UnitResult
from nomercy.execution.workload import Setup, Workload
from nomercy.launch.limits import Limits
from nomercy.player.local import LocalLink
from nomercy.referee.referee import Referee


class Workers(Executor):
    """A subclass adds `submit` and `wait`."""

    size = 0

    def __init__(self, size):
        self.size, self.running = size, []

    def abandon(self, job):
        raise AssertionError("nothing is halted on paper")

    release = abandon

    def has_idle(self, workload, bots):
        return len(self.running) < self.size


def round_robin_of(schedule, start, tracker, remote=(), **options):
    field = {bot: Program(address="127.0.0.1:1") for bot in remote}
    workload = Workload(Setup(GameSettings(2, 1, Rules(), Limits())), bytes, field=field, **options)
    return RoundRobin(workload, schedule, start, tracker)


class PacedWorkers(Workers):
    """They play real games between two random bots in this process, each in one made-up second."""

    def __init__(self, sizes):
        self.sizes, self.running, self.now = sizes, [], 0.0

    @property
    def size(self):
        return sum(node.workers for node in self.sizes.values())

    def nodes(self):
        return self.sizes

    def submit(self, job, unit):
        settings = job.workload.setup.settings
        links = {bot: LocalLink(RandomBot, settings.rules) for bot in unit.bots}
        games = list(Referee(links, settings.rules, settings.seed).play(unit.fixtures))
        result = UnitResult.of(games, dict.fromkeys(unit.bots, BotCost(0.5, 1)), 2**40)
        self.running.append((self.now + len(games), job, result))

    def wait(self):
        self.running.sort(key=lambda one: one[0])
        self.now, job, result = self.running.pop(0)
        return [(job, result)]

    def abandon(self, job):
        self.running = [one for one in self.running if one[1] is not job]

    def release(self, workload):
        self.running = []
