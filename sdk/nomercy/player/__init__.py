"""The bot's side of the protocol: serves a `Bot` class to a referee."""

import os

from nomercy.bot import Bot


def serve(bot_class: type[Bot], address: str | None = None) -> None:
    """Serve the class at `unix:PATH` or `HOST:PORT` until interrupted.

    The default address is the one in NOMERCY_ADDRESS.
    """
    from nomercy.player.server import serve_forever  # gRPC is slow to import

    if not (isinstance(bot_class, type) and issubclass(bot_class, Bot)):
        raise TypeError(f"serve() takes a subclass of Bot, not {bot_class!r}.")
    address = address or os.environ.get("NOMERCY_ADDRESS")
    if not address:
        raise ValueError("Give serve() an address such as '127.0.0.1:50051'.")
    bot_class.on_load()
    serve_forever(bot_class, address)
