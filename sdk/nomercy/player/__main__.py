"""The process that the referee starts for a Python bot. Its arguments are not public.

python -m nomercy.player BUILT_IN
python -m nomercy.player FILE CLASS
"""

import importlib.util
import os
import sys
import threading
import time
import traceback
from importlib.machinery import SourceFileLoader
from pathlib import Path

from nomercy.bot import Bot
from nomercy.bots import BUILT_IN
from nomercy.player.failures import format_frames, summary
from nomercy.player.server import serve_forever


def load(file: Path, class_name: str) -> type[Bot]:
    """Run the file as the module `bot`. All that we import is imported by now, so that a helper
    module called `random` or `grpc` cannot take its place."""
    sys.path.insert(0, str(file.parent))
    sys.argv = [file.name]
    spec = importlib.util.spec_from_file_location("bot", file)
    assert spec and isinstance(spec.loader, SourceFileLoader)
    module = sys.modules["bot"] = importlib.util.module_from_spec(spec)
    sys.modules["Bot"] = module  # a Bot.py is stored as bot.py, and a helper may import it
    spec.loader.exec_module(module)
    found = getattr(module, class_name, None)
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise TypeError(f"{class_name} in {file.name} is not a subclass of nomercy.Bot.")
    if found.choose is Bot.choose:
        raise TypeError(f"{class_name} in {file.name} needs a choose(self, view) method.")
    return found


def exit_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def main() -> None:
    threading.Thread(target=exit_with_parent, args=[os.getppid()], daemon=True).start()
    address = os.environ["NOMERCY_ADDRESS"]
    if len(sys.argv) == 2:
        bot_class = BUILT_IN[sys.argv[1]]
    else:
        try:
            bot_class = load(Path(sys.argv[1]).absolute(), sys.argv[2])
        except BaseException as error:
            frames = format_frames(traceback.extract_tb(error.__traceback__))
            print(f"\n{frames}{summary(error)}", file=sys.stderr, flush=True)
            os._exit(1)  # the file may have started threads
    serve_forever(bot_class, address)


if __name__ == "__main__":
    main()
