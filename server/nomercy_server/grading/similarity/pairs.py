"""Finds the pairs that share much of their code, through an index of who has each fingerprint."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nomercy_server.grading.similarity.fingerprints import (
    Fingerprinted,
    Prints,
    own_tokens,
    starter_prints,
)
from nomercy_server.grading.similarity.published import PUBLISHED, published_prints

LEAST_SIMILARITY: Final = 0.4
LEAST_TOKENS: Final = 20  # fewer than these, a few lines, are shared by chance
MOST_PAIRS: Final = 5_000
_SMALLEST_CROWD: Final = 10


class Pair(NamedTuple):
    first: int  # positions among the bundles that were compared
    second: int  # or past their end, among PUBLISHED
    similarity: float
    tokens: int
    identical: bool


class Findings(NamedTuple):
    pairs: list[Pair]  # the most alike first
    more_pairs: int  # past MOST_PAIRS
    too_short: int  # bundles with too little code of their own to be in any pair
    common_tokens: int
    ignored: Prints  # the starter's and the common ones, ascending


def find_pairs(bundles: Sequence[Fingerprinted]) -> Findings:
    """A pair's similarity is the share of the shorter one's own code that the other has too.

    Code that is added to a copy therefore hides nothing.
    """
    count, published = len(bundles), published_prints()
    starter = np.unique(starter_prints())
    common = _common([_own(bundle.prints, starter) for bundle in bundles])
    # Much of a class may copy a built-in bot, and yet nobody handed it out.
    built_in = [
        code.prints for one, code in zip(PUBLISHED, published, strict=True) if one.is_built_in
    ]
    common = np.setdiff1d(common, _joined(built_in))
    ignored = np.union1d(starter, common)
    everything = [*bundles, *published]
    owned = [_own(bundle.prints, ignored) for bundle in everything]
    sizes = np.array([len(own) for own in owned], int)
    shared, identical = _count_shared(owned)[:count], _identical(everything)[:count]
    first, second = np.nonzero(np.triu((shared >= LEAST_TOKENS) | identical, 1))
    tokens, same = shared[first, second], identical[first, second]
    similarity = np.where(same, 1, tokens / np.minimum(sizes[first], sizes[second]).clip(1))
    order = np.lexsort((-tokens, second < count, -similarity))
    order = order[: np.count_nonzero(similarity >= LEAST_SIMILARITY)]
    pairs = [
        Pair(
            int(first[i]),
            int(second[i]),
            round(float(similarity[i]), 3),
            int(tokens[i]),
            bool(same[i]),
        )
        for i in order[:MOST_PAIRS]
    ]
    too_short = int(np.count_nonzero((sizes[:count] < LEAST_TOKENS) & ~identical.any(axis=1)))
    return Findings(pairs, len(order) - len(pairs), too_short, len(common), ignored)


def _identical(bundles: Sequence[Fingerprinted]) -> NDArray[np.bool_]:
    identities = np.array([bundle.identity for bundle in bundles])
    _, kinds = np.unique(identities, return_inverse=True)
    same: NDArray[np.bool_] = (kinds[:, None] == kinds) & (identities != "")
    np.fill_diagonal(same, False)
    return same


def _own(prints: Prints, ignored: Prints) -> Prints:
    return np.unique(prints[own_tokens(prints, ignored)])


def _joined(owned: Sequence[Prints]) -> Prints:
    return np.concatenate([np.empty(0, np.uint64), *owned])


def _common(owned: Sequence[Prints]) -> Prints:
    """What most of a class has was handed out. What a few have is a copy, even if they are all."""
    prints, holders = np.unique(_joined(owned), return_counts=True)
    common: Prints = prints[(holders >= _SMALLEST_CROWD) & (holders > len(owned) / 2)]
    return common


def _count_shared(owned: Sequence[Prints]) -> NDArray[np.int32]:
    """How many fingerprints each two bundles have in common."""
    prints = _joined(owned)
    order = np.argsort(prints, kind="stable")
    holders = np.repeat(np.arange(len(owned), dtype=np.int32), [len(own) for own in owned])[order]
    _, starts, counts = np.unique(prints[order], return_index=True, return_counts=True)
    # All the fingerprints of a copied passage have the same holders, and are added in one step.
    groups = Counter(
        holders[start : start + count].tobytes()
        for start, count in zip(
            starts[counts > 1].tolist(), counts[counts > 1].tolist(), strict=True
        )
    )
    shared = np.zeros((len(owned), len(owned)), np.int32)
    for packed, count in groups.items():
        group = np.frombuffer(packed, np.int32)
        shared[group[:, None], group] += count
    return shared
