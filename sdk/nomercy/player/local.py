"""A trusted bot in the referee's own process."""

import sys

from nomercy.bot import Bot
from nomercy.engine.core import as_request
from nomercy.engine.rules import Rules
from nomercy.player.session import Session
from nomercy.protocol import encode_rules
from nomercy.v1 import player_pb2 as pb


class LocalLink:
    """A `Link` with no process, no clock and no limits. The bot's exceptions go to the caller."""

    def __init__(self, bot_class: type[Bot], rules: Rules) -> None:
        self.most_games = sys.maxsize
        self._bot_class = bot_class
        self._hello = pb.Hello(rules=encode_rules(rules))
        self._session: Session | None = None

    def exchange(self, batch: bytes, credits: int) -> pb.Answers:
        self._session = self._session or Session(self._bot_class, self._hello, forgiving=False)
        return pb.PlayResponse.FromString(self._session.answer(as_request(batch, 0))).answers

    def charge(self) -> None:
        return None

    def took(self) -> float:
        return 0.0

    def close(self) -> None:
        self._session = None
