"""A tournament's similar code, as the command, the API and the pages give it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pydantic import BaseModel, Field

from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.entries import read_archive
from nomercy_runner.tournaments.tournament import open_tournament
from nomercy_server.grading.similarity.authors import Author, as_author, authors_of
from nomercy_server.grading.similarity.fingerprints import Fingerprinted, fingerprint
from nomercy_server.grading.similarity.pairs import Findings, find_pairs
from nomercy_server.grading.similarity.published import PUBLISHED


class SimilarPair(BaseModel):
    accounts: tuple[str, str] = Field(description="A member of each team. Else the bots' names.")
    teams: tuple[str | None, str | None]
    bot_ids: tuple[int, int]
    submissions: tuple[int | None, int | None]
    similarity: float = Field(description="The share of the shorter code that the other has too.")
    tokens: int = Field(description="How many tokens that is.")
    identical: bool = Field(description="Such a pair is listed however short its code is.")
    published: bool = Field(description="Whether the second is a built-in bot or an example.")


class LeftOut(BaseModel):
    account: str
    file: str
    reason: str


class SimilarCode(BaseModel):
    compared: int
    pairs: list[SimilarPair] = Field(description="The most alike first.")
    more_pairs: int = Field(description="Less alike, and past the most that are listed.")
    too_short: int = Field(description="Bots with too little code of their own to compare.")
    common_tokens: int = Field(description="Ignored, since most of the class has them.")
    left_out: list[LeftOut]


class Comparison(NamedTuple):
    authors: list[Author]
    by_bundle: Mapping[str, Fingerprinted]
    findings: Findings

    def report(self, about: Iterable[Author]) -> SimilarCode:
        """Only on these authors, since others may have uploaded again or been erased."""
        wanted, pairs = set(about), []
        sides = [*self.authors, *map(as_author, PUBLISHED)]
        for first, second, similarity, tokens, identical in self.findings.pairs:
            one, other, published = sides[first], sides[second], second >= len(self.authors)
            if one not in wanted or not (published or other in wanted):
                continue
            pairs.append(
                SimilarPair(
                    accounts=(one.account, other.account),
                    teams=(one.team, other.team),
                    bot_ids=(one.competitor, other.competitor),
                    submissions=(one.submission, other.submission),
                    similarity=similarity,
                    tokens=tokens,
                    identical=identical,
                    published=published,
                )
            )
        return SimilarCode(
            compared=len(self.authors),
            pairs=pairs,
            more_pairs=self.findings.more_pairs,
            too_short=self.findings.too_short,
            common_tokens=self.findings.common_tokens,
            left_out=[
                LeftOut(account=author.account, file=file, reason=reason)
                for author in self.authors
                if author in wanted
                for file, reason in self.by_bundle[author.bundle].left_out
            ],
        )


def similar_code(store: Store, name: str) -> SimilarCode:
    """In this process. The server takes the same steps in others, and keeps the fingerprints."""
    with open_tournament(store, name) as (session, tournament):
        authors = authors_of(session, tournament.id)
    bundles = {author.bundle for author in authors}
    by_bundle = {bundle: fingerprint(read_archive(store, bundle)) for bundle in bundles}
    findings = find_pairs([by_bundle[author.bundle] for author in authors])
    return Comparison(authors, by_bundle, findings).report(authors)
