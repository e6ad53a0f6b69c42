"""Gives each token of a bundle a fingerprint: a hash of it and its neighbours."""

import hashlib
import zlib
from collections.abc import Mapping
from functools import cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nomercy.bundles.classes import is_starter
from nomercy.languages.records import NAMES
from nomercy.languages.sources import is_installed
from nomercy.languages.starter import SEARCH, TEMPLATES, starter_files
from nomercy_server.grading import sources
from nomercy_server.grading.cpu_time import TooSlowError, cpu_limit
from nomercy_server.grading.similarity.tokens import BREAK, Token, tokens_of

Prints = NDArray[np.uint64]

REACH: Final = 4  # neighbours on each side
MOST_TOKENS: Final = 50_000  # of one bundle, which is about 10,000 lines
_MOST_SECONDS: Final = 5
_PROSE: Final = ("markdown", "toml")
_WEIGHTS: Final = np.uint64(0x9E3779B97F4A7C15) ** np.arange(2 * REACH + 1, dtype=np.uint64)


class Omission(NamedTuple):
    file: str
    reason: str


class Fingerprinted(NamedTuple):
    prints: Prints  # in the order of the code, with REACH zeros for each break
    left_out: list[Omission]
    identity: str = ""  # the same for identical uploads, and empty for a starter


class Code(NamedTuple):
    """Each token with its file, and with REACH copies of each break."""

    paths: list[str]
    tokens: list[Token]
    left_out: list[Omission]

    def prints(self) -> Prints:
        words = np.array([zlib.crc32(token.word.encode()) for token in self.tokens], np.uint64)
        return np.where(words, _around(words, _WEIGHTS), np.uint64(0))


def fingerprint(archive: bytes) -> Fingerprinted:
    files = sources.compared_files(archive)
    code = read_code(files)
    return Fingerprinted(code.prints(), code.left_out, _identity(files))


def _identity(files: Mapping[str, bytes]) -> str:
    """Whatever the files are called. `nomercy new` puts another name in each one's bot.toml."""
    texts = {
        path: content.replace(b"\r\n", b"\n")
        for path, content in files.items()
        if sources.language_of(path) not in _PROSE
    }
    own = sorted(
        hashlib.sha256(text).digest()
        for path, text in (texts or files).items()
        if text not in _starter_texts() and not (path.endswith(".py") and is_starter(path, text))
    )
    return hashlib.sha256(b"".join(own)).hexdigest() if own else ""


@cache
def _starter_texts() -> frozenset[bytes]:
    starters = (starter_files(language, template) for language in NAMES for template in TEMPLATES)
    return frozenset(text for files in starters for text in files.values())


def fingerprint_each(archives: Mapping[str, bytes]) -> dict[str, Fingerprinted]:
    return {bundle: fingerprint(archive) for bundle, archive in archives.items()}


@cache
def starter_prints() -> Prints:
    plain = [starter_files(language) for language in NAMES]
    search = [starter_files(language, SEARCH) for language in NAMES]
    changed = [dict(new.items() - old.items()) for old, new in zip(plain, search, strict=True)]
    return np.concatenate([read_code(files).prints() for files in plain + changed])


def own_tokens(prints: Prints, ignored: Prints) -> NDArray[np.bool_]:
    """Which tokens are no part of any ignored fingerprint."""
    real = prints != 0
    own: NDArray[np.bool_] = real & ~_near(real & _among(prints, ignored))
    return own


def _among(prints: Prints, ascending: Prints) -> NDArray[np.bool_]:
    """As np.isin, which would sort a large second argument again for each bundle."""
    found: NDArray[np.bool_] = ascending.searchsorted(prints, "right") > ascending.searchsorted(
        prints
    )
    return found


def _near(chosen: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The tokens that make up the chosen tokens' fingerprints."""
    return _around(chosen.astype(np.uint64), np.ones_like(_WEIGHTS)) > 0


def _around(values: Prints, weights: Prints) -> Prints:
    """For each value, the weighted sum of it and its neighbours."""
    return np.convolve(np.append(values, np.uint64(0)), weights)[REACH : REACH + len(values)]


def read_code(files: Mapping[str, bytes]) -> Code:
    """Within the limits. Prose and settings are passed over without a word."""
    code, reasons = Code([], [], []), {}
    unread = []
    for path in sources.in_reading_order(files):
        if is_installed(path):
            reasons[path] = "an installed package"
        elif sources.is_code(path):
            unread.append(path)
        elif sources.language_of(path) not in _PROSE:
            reasons[path] = "not source code"
    cut = {}
    try:
        with cpu_limit(_MOST_SECONDS):
            while unread:
                if reason := _add_file(code, unread[0], files[unread[0]]):
                    cut[unread[0]] = reason
                del unread[0]
    except TooSlowError:
        del code.paths[len(code.tokens) :]
        cut |= dict.fromkeys(unread, f"not read to its end in the bot's {_MOST_SECONDS} seconds")
    return code._replace(left_out=_in_short(cut | reasons))


def _add_file(code: Code, path: str, content: bytes) -> str | None:
    """Returns why some of it is left out."""
    too_many = f"past the bot's first {MOST_TOKENS:,} tokens"
    if len(code.tokens) >= MOST_TOKENS:
        return too_many
    text = sources.text_of(content)
    if text is None:
        return "binary"
    _add_token(code, path, Token(BREAK, 1))
    for token in tokens_of(path, text):
        if len(code.tokens) >= MOST_TOKENS:
            return f"from line {token.line:,}, {too_many}"
        _add_token(code, path, token)
    return "all but its first MiB" if len(content) > sources.MOST_BYTES else None


def _add_token(code: Code, path: str, token: Token) -> None:
    copies = REACH if token.word == BREAK else 1
    code.paths.extend([path] * copies)
    code.tokens.extend([token] * copies)


def _in_short(reasons: dict[str, str]) -> list[Omission]:
    """The first file for each reason, and a count of the rest."""
    by_reason: dict[str, list[str]] = {}
    for path, reason in reasons.items():
        by_reason.setdefault(reason, []).append(path)
    return [
        Omission(paths[0] + (f" and {len(paths) - 1:,} more" if paths[1:] else ""), reason)
        for reason, paths in by_reason.items()
    ]
