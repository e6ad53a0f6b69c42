"""The bots that an author starts from, in each language."""

from collections.abc import Mapping
from pathlib import Path
from typing import Final

from nomercy.errors import InputError
from nomercy.languages.records import LANGUAGES, PYTHON
from nomercy.languages.sources import own_sources, without_comments
from nomercy.text import did_you_mean

STARTERS: Final = Path(__file__).with_name("starters")
PLAIN: Final = "plain"
SEARCH: Final = "search"
TEMPLATES: Final = (PLAIN, SEARCH)
_PARAMETERS: Final = {PLAIN: "thrift = 0.5", SEARCH: "playouts = 300\ndepth = 8"}
_EXAMPLES: Final = {PLAIN: "thrift=-1", SEARCH: "playouts=50"}


def template_named(text: str) -> str:
    if text not in TEMPLATES:
        hint = did_you_mean(text, TEMPLATES)
        raise InputError(f"{text[:60]!r} is not one of {', '.join(TEMPLATES)}.{hint}")
    return text


def starter_files(language: str = PYTHON, template: str = PLAIN) -> dict[str, bytes]:
    """Its bot.toml has no name yet. A template's folder has the files in which it differs."""
    files = sorted(file for file in (STARTERS / language).iterdir() if file.is_file())
    found = {
        file.name: (own if (own := STARTERS / template / file.name).exists() else file).read_bytes()
        for file in files
    }
    if language == PYTHON:
        return found
    record = LANGUAGES[language]
    readme = (STARTERS / "README.md").read_text().format(main=record.main, search=record.search)
    return found | {"README.md": readme.encode(), "bot.toml": starter_manifest(language, template)}


def starter_manifest(language: str, *templates: str) -> bytes:
    """With the parameters of all those templates."""
    parameters = "\n".join(_PARAMETERS[template] for template in templates)
    text = (STARTERS / "bot.toml").read_text()
    return text.format(
        language=language, example=_EXAMPLES[templates[0]], parameters=parameters
    ).encode()


def untouched_bots(language: str = PYTHON) -> list[bytes]:
    """The file that an author edits, of each template."""
    main = "bot.py" if language == PYTHON else LANGUAGES[language].main
    return [starter_files(language, template)[main] for template in TEMPLATES]


def kit_files(language: str) -> dict[str, bytes]:
    """The starter's source that its author leaves alone."""
    own = (LANGUAGES[language].main, "README.md", "bot.toml")
    return {name: content for name, content in starter_files(language).items() if name not in own}


def searches(language: str, files: Mapping[str, bytes]) -> bool:
    """Whether another source file names the kit's file for searching."""
    record = LANGUAGES[language]
    paths = own_sources(files, record.suffixes + record.headers)
    sources = (files[path] for path in paths if not path.endswith(record.search))
    name = Path(record.search).stem.encode()
    return any(name in source and name in without_comments(source) for source in sources)
