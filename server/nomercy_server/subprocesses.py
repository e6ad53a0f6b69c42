"""Runs a function in a process of its own.

For work on files that people send, and for playouts. In a thread, either would hold up every page.
"""

import asyncio
import os
import pickle
import resource
import signal
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from subprocess import PIPE, Popen, TimeoutExpired, run
from tempfile import TemporaryFile
from typing import Any, Final, TypeVar, TypeVarTuple

import psutil

from nomercy.errors import HostError, InputError
from nomercy.launch.niceness import pass_on_niceness

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# Python's and AnyIO's pools would import from the current folder, where bots may lie.
_COMMAND: Final = (sys.executable, "-P", "-m", __name__)
_OUT_OF_MEMORY: Final = 77  # an exit status
_NICEST: Final = 19
_LOOK_SECONDS: Final = 0.5

_Refusal = tuple[type[InputError], tuple[Any, ...], dict[str, Any]]


class OverLimitError(InputError):
    def __init__(self, limit: str) -> None:
        super().__init__(f"Reading it takes more than {limit}. Make it smaller.")
        self.limit = limit  # such as '3 s of CPU time'


async def run_apart(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """The process imports the function's module, which should therefore need no database."""
    process = await asyncio.create_subprocess_exec(
        *_COMMAND, stdin=PIPE, stdout=PIPE, start_new_session=True
    )
    try:
        answer, _ = await process.communicate(pickle.dumps((function, arguments)))
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    return _result(function, process.returncode, answer)


def call_apart(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """The same, for a thread that can wait."""
    ended = run(_COMMAND, input=pickle.dumps((function, arguments)), stdout=PIPE)
    return _result(function, ended.returncode, ended.stdout)


def call_last(
    variables: Mapping[str, str],
    is_wanted: Callable[[], bool],
    function: Callable[[*Arguments], T],
    *arguments: *Arguments,
) -> T | None:
    """At the lowest priority, with that environment. None as soon as it is no longer wanted."""
    call = (_at_the_lowest_priority, (pickle.dumps((function, arguments)),))
    with TemporaryFile() as given:  # a pipe cannot be filled across several timeouts
        pickle.dump(call, given)
        given.seek(0)
        process = Popen(_COMMAND, stdin=given, stdout=PIPE, env=variables, start_new_session=True)
    with process:
        try:
            while is_wanted():
                with suppress(TimeoutExpired):
                    answer, _ = process.communicate(timeout=_LOOK_SECONDS)
                    return _result(function, process.returncode, answer)
        finally:
            process.kill()
    return None


def _at_the_lowest_priority(call: bytes) -> Any:
    """The call is unpickled only now, since its imports are much of its work."""
    os.nice(_NICEST)
    pass_on_niceness(os.getpid())
    function, arguments = pickle.loads(call)
    return function(*arguments)


def call_capped(
    seconds: float, mebibytes: int, function: Callable[[*Arguments], T], *arguments: *Arguments
) -> T:
    """For input that may be costly to read. Raises the function's InputError, or OverLimitError.

    The caps on CPU time and memory leave out the process's start, its imports and the arguments.
    The function must let a MemoryError through.
    """
    call = (_capped, (seconds, mebibytes, function, arguments))
    ended = run(_COMMAND, input=pickle.dumps(call), stdout=PIPE)
    if ended.returncode == -signal.SIGPROF:
        raise OverLimitError(f"{seconds:g} s of CPU time")
    if ended.returncode == _OUT_OF_MEMORY:
        raise OverLimitError(f"{mebibytes:,} MiB of memory")
    if ended.returncode < 0:
        raise HostError(f"The process that was reading it was ended by signal {-ended.returncode}.")
    refusal, result = _result(_capped, ended.returncode, ended.stdout)
    if refusal:
        kind, given, attributes = refusal
        error = kind.__new__(kind, *given)  # pickle would call a subclass with its base's arguments
        vars(error).update(attributes)
        raise error
    returned: T = result
    return returned


def _capped(
    seconds: float, mebibytes: int, function: Callable[..., Any], arguments: tuple[Any, ...]
) -> tuple[_Refusal | None, Any]:
    before = resource.getrlimit(resource.RLIMIT_AS)
    most = psutil.Process().memory_info().vms + mebibytes * 2**20
    if before[0] == resource.RLIM_INFINITY or most < before[0]:
        resource.setrlimit(resource.RLIMIT_AS, (most, before[1]))
    # With no handler, the signal ends the process even in the middle of a call into C.
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        return None, function(*arguments)
    except InputError as error:
        return (type(error), error.args, vars(error)), None
    except MemoryError:
        os._exit(_OUT_OF_MEMORY)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        resource.setrlimit(resource.RLIMIT_AS, before)


def _result(function: Callable[..., T], status: int | None, answer: bytes) -> T:
    if status:
        raise RuntimeError(f"{function.__name__} ended with status {status}.")
    result: T = pickle.loads(answer)
    return result


if __name__ == "__main__":
    called, given = pickle.load(sys.stdin.buffer)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    pickle.dump(called(*given), answers)
