"""What a draft can begin as: a template in one of the server's languages, or an upload."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from nomercy.authoring.scaffold import named_starter
from nomercy.errors import InputError
from nomercy.languages.records import PYTHON
from nomercy.languages.starter import PLAIN, SEARCH
from nomercy.languages.toolchains import versions
from nomercy_server.contests.competitors import find_competitor
from nomercy_server.refusals import RefusalError
from nomercy_server.submissions.models import Submission
from nomercy_server.submissions.quota import without_files
from nomercy_server.submissions.receipts import code_of
from nomercy_server.submissions.selection import submissions_of
from nomercy_server.subprocesses import call_capped
from nomercy_server.workbench.bench import Bench
from nomercy_server.workbench.files import Files, parted, parted_upload

_TEMPLATES: Final = {PLAIN: "starter", SEARCH: "search template"}
_SECONDS: Final = 20  # to open an upload
_MEBIBYTES: Final = 1536


class Origin(NamedTuple):
    title: str
    read: Callable[[], Files]  # slow, and needs no store


def templates() -> dict[str, Origin]:
    languages = [(PYTHON, "Python", "bot.py")]
    languages += [(one.name, one.title, one.main) for one, version in versions() if version]
    return {
        f"{name}-{template}": Origin(f"{title} {words}", partial(_template, name, template, main))
        for name, title, main in languages
        for template, words in _TEMPLATES.items()
    }


def uploads(bench: Bench) -> dict[str, Submission]:
    """Their own and their team's, the newest first."""
    competitor = find_competitor(bench.session, bench.tournament.id, bench.account)
    own = submissions_of(bench.session, competitor) if competitor else []
    return {f"upload-{one.id}": one for one in reversed(own)}


def origin_called(bench: Bench, key: str) -> Origin:
    if template := templates().get(key):
        return template
    if (upload := uploads(bench).get(key)) is None:
        raise InputError("Choose a starter or an upload of yours from the list.")
    if (code := code_of(bench.session, upload)) is None:
        raise RefusalError(404, f"{without_files(upload)} Start from something else.")
    stored = upload.file_name, code[1], upload.version_id is not None
    main = upload.findings.get("bot_file") or upload.findings.get("file")
    return Origin(
        f"Submission {upload.id}",
        lambda: call_capped(_SECONDS, _MEBIBYTES, parted_upload, *stored, main),
    )


def _template(language: str, template: str, main: str) -> Files:
    return parted(named_starter(None, language, template), main)
