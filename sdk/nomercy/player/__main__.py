"""The process that the referee starts for a Python bot. Its arguments are not public.

python -m nomercy.player BUILT_IN
python -m nomercy.player FILE CLASS
"""

import json
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from nomercy.player.failures import last_words_for
from nomercy.player.garbage import collect_less_often
from nomercy.player.loading import load_class, prepare
from nomercy.player.printed import keep_what_is_printed
from nomercy.player.server import serve_forever


def exit_with_parent(parent: int) -> None:
    if sys.platform == "win32":  # where an orphan keeps its parent's number
        import _winapi

        with suppress(OSError):  # it has ended already
            handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent)
            _winapi.WaitForSingleObject(handle, _winapi.INFINITE)
    else:
        while os.getppid() == parent:
            time.sleep(1)
    os._exit(1)


def main() -> None:
    if (parent := os.getppid()) != 1:  # as it is in the sandbox. When that one ends, all do
        threading.Thread(target=exit_with_parent, args=[parent], daemon=True).start()
    address = os.environ["NOMERCY_ADDRESS"]
    keep_what_is_printed()
    if notes := os.environ.get("NOMERCY_NOTES"):
        from nomercy.player.watch import Watch

        modules = os.environ["NOMERCY_MODULES"].split(",")
        Watch(modules, Path(notes), strict="NOMERCY_PACKAGES" in os.environ).start()
    parameters = json.loads(os.environ.get("NOMERCY_PARAMETERS", "{}"))
    try:
        if len(sys.argv) == 2:
            from nomercy.bots import BUILT_IN

            bot_class = prepare(BUILT_IN[sys.argv[1]], parameters)
        else:
            bot_class = prepare(load_class(Path(sys.argv[1]).absolute(), sys.argv[2]), parameters)
    except BaseException as error:
        print(last_words_for(error), file=sys.stderr, flush=True)
        os._exit(1)  # the file may have started threads
    keep_what_is_printed()  # again, since some files wrap sys.stdout to change its encoding
    collect_less_often()
    serve_forever(bot_class, address)


if __name__ == "__main__":
    main()
