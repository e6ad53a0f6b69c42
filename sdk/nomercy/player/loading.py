"""Makes a bot's class ready to play in this process. It runs the bot's code."""

import importlib.util
import sys
from collections.abc import Mapping
from importlib.machinery import SourceFileLoader
from pathlib import Path

from nomercy.bot import Bot, answers_in_batches
from nomercy.parameters import parameters_of, read_values


def load_class(file: Path, class_name: str) -> type[Bot]:
    """Run the file as the module `bot`. Import all else first, so that a helper module called
    `random` or `grpc` cannot take its place."""
    sys.path.insert(0, str(file.parent))
    sys.argv = [file.name]
    spec = importlib.util.spec_from_file_location(
        "bot", file, loader=SourceFileLoader("bot", str(file))
    )
    assert spec and spec.loader
    module = sys.modules["bot"] = importlib.util.module_from_spec(spec)
    sys.modules["Bot"] = module  # a Bot.py is stored as bot.py, and a helper may import it
    spec.loader.exec_module(module)
    found = getattr(module, class_name, None)
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise TypeError(f"{class_name} in {file.name} is not a subclass of nomercy.Bot.")
    if found.choose is Bot.choose and not answers_in_batches(found):
        raise TypeError(f"{class_name} in {file.name} needs a choose(self, view) method.")
    return found


def prepare(bot_class: type[Bot], parameters: Mapping[str, str]) -> type[Bot]:
    if parameters:
        values = read_values(parameters, parameters_of(bot_class), bot_class.__name__)
        bot_class = bot_class.with_parameters(**values)
    bot_class.on_load()
    return bot_class
