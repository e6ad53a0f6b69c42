"""The platforms that the operator has registered, by their values or by an invitation."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, NamedTuple
from urllib.parse import urlsplit

from itsdangerous import BadData, URLSafeTimedSerializer
from pydantic import Field
from sqlmodel import Session, col, delete, select

from nomercy.errors import InputError
from nomercy.text import clean_name, did_you_mean, listed, normal_name
from nomercy_runner.store.database import Store
from nomercy_server.accounts.actions import Actor
from nomercy_server.lti.contact import ask, origin_of
from nomercy_server.lti.messages import Key, Message, Url
from nomercy_server.lti.models import LinkedCourse, Platform
from nomercy_server.lti.services import ROSTER_SCOPE, SCORE_SCOPE
from nomercy_server.lti.signing import key_in, make_key
from nomercy_server.refusals import RefusalError

_INVITATION_SECONDS: Final = 7 * 24 * 3600
_TOOL: Final = "https://purl.imsglobal.org/spec/lti-tool-configuration"


class Invitation(NamedTuple):
    name: str
    addresses: list[str]


class _Description(Message):
    issuer: Key
    authorization_endpoint: Url
    token_endpoint: Url
    jwks_uri: Url
    registration_endpoint: Url


class _Deployment(Message):
    deployment_id: Key | None = None


class _Registration(_Deployment):
    client_id: Key
    tool: _Deployment = Field(_Deployment(), validation_alias=_TOOL)


def add_platform(store: Store, platform: Platform) -> None:
    """The addresses of its three URLs are added to those that it has."""
    urls = (platform.login_url, platform.token_url, platform.keys_url)
    platform.addresses = _origins([*platform.addresses, *urls])
    platform.issuer, platform.client_id = _keys([platform.issuer, platform.client_id])
    platform.deployments = _keys(platform.deployments)
    with store.writing() as session:
        platform.name = _free_name(session, platform.name)
        same = select(Platform.name).filter_by(issuer=platform.issuer, client_id=platform.client_id)
        if other := session.exec(same).first():
            raise RefusalError(409, f"That issuer and client ID are registered as {other!r}.")
        make_key(session)
        session.add(platform)


def invite(store: Store, name: str, addresses: Sequence[str]) -> str:
    """The secret of a link, with which the platform at these addresses can register once."""
    origins = _origins(addresses)
    with store.writing() as session:
        make_key(session)
        return _invitations(session).dumps([_free_name(session, name), origins])


def invitation_of(session: Session, secret: str) -> Invitation:
    try:
        invited = Invitation(*_invitations(session).loads(secret, max_age=_INVITATION_SECONDS))
    except BadData:
        invited = None
    if invited is None or session.get(Platform, invited.name) is not None:
        raise RefusalError(
            404, "This link is used up, or too old. Ask for a new one from 'nomercy lti add'."
        )
    return invited


def register(
    store: Store, invited: Invitation, description_url: str, token: str, own_address: str
) -> Platform:
    """LTI's dynamic registration. An invited platform is believed about its own URLs."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    found = ask(invited.addresses, "GET", description_url, headers=headers).read(_Description)
    url, tool = found.registration_endpoint, _about_us(own_address)
    done = ask(_origins([url]), "POST", url, headers=headers, json=tool).read(_Registration)
    platform = Platform(
        name=invited.name,
        issuer=found.issuer,
        client_id=done.client_id,
        login_url=found.authorization_endpoint,
        token_url=found.token_endpoint,
        keys_url=found.jwks_uri,
        deployments=list(filter(None, [done.tool.deployment_id or done.deployment_id])),
        addresses=invited.addresses,
    )
    add_platform(store, platform)
    return platform


def allow(store: Store, name: str, deployments: Sequence[str], addresses: Sequence[str]) -> None:
    with store.writing() as session:
        platform = _called(session, name)
        platform.deployments = list(dict.fromkeys([*platform.deployments, *_keys(deployments)]))
        platform.addresses = _origins([*platform.addresses, *addresses])


def remove_platform(store: Store, name: str, by: Actor) -> str:
    with store.writing() as session:
        name = _called(session, name).name
        if courses := courses_on(session, name):
            by.confirm(
                f"These courses lose their link to {name}, so that nobody signs in from it and no "
                f"score goes to it: {listed(courses)}. Their accounts and contests stay."
            )
        session.exec(delete(Platform).filter_by(name=name))
    return f"{name} is removed."


def platforms(session: Session) -> Sequence[Platform]:
    return session.exec(select(Platform).order_by(col(Platform.name))).all()


def courses_on(session: Session, name: str) -> list[str]:
    return sorted(session.exec(select(LinkedCourse.course).filter_by(platform_name=name)))


def _about_us(address: str) -> dict[str, Any]:
    launch = f"{address}/lti/launch"
    choosing = {"type": "LtiDeepLinkingRequest", "target_link_uri": launch, "label": "nomercy"}
    return {
        "application_type": "web",
        "client_name": "nomercy",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "token_endpoint_auth_method": "private_key_jwt",
        "initiate_login_uri": f"{address}/lti/login",
        "redirect_uris": [launch],
        "jwks_uri": f"{address}/lti/keys",
        "scope": f"{SCORE_SCOPE} {ROSTER_SCOPE}",
        _TOOL: {
            "domain": urlsplit(address).netloc,
            "target_link_uri": launch,
            "claims": ["iss", "sub", "name", "email"],
            "custom_parameters": {"login": "$User.username"},
            "messages": [choosing | {"placements": ["assignment_selection"]}],
            "https://canvas.instructure.com/lti/privacy_level": "public",
        },
    }


def _invitations(session: Session) -> URLSafeTimedSerializer:
    if (key := key_in(session)) is None:
        raise BadData("No platform has been invited.")
    return URLSafeTimedSerializer(key, salt="invitation")


def _called(session: Session, name: str) -> Platform:
    if (platform := session.get(Platform, normal_name(name))) is None:
        hint = did_you_mean(name, (one.name for one in platforms(session)))
        raise InputError(f"There is no platform {name!r}.{hint} 'nomercy lti list' shows all.")
    return platform


def _free_name(session: Session, name: str) -> str:
    if session.get(Platform, name := clean_name(name, "A platform's name")):
        raise RefusalError(409, f"There is already a platform {name!r}. Choose another name.")
    return name


def _origins(urls: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(map(origin_of, urls)))


def _keys(texts: Iterable[str]) -> list[str]:
    keys = [text.strip() for text in texts]
    for key in keys:
        if not (key.isascii() and key.isprintable() and 0 < len(key) < 256):
            raise InputError(f"{key!r} is not an ID. Copy it from the platform again.")
    return keys
