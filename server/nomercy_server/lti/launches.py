"""A launch, from the platform's login request to a message whose every check has passed."""

import math
import secrets
import threading
import time
from typing import Any, Final, NamedTuple
from urllib.parse import urlencode

from itsdangerous import BadData, URLSafeTimedSerializer
from joserfc import jwt
from joserfc.errors import InvalidKeyIdError, JoseError
from joserfc.jwk import KeySet
from pydantic import ValidationError
from sqlmodel import Session, select

from nomercy.text import command_line, normal_name
from nomercy_runner.store.database import Store
from nomercy_server.accounts.tokens import hashed
from nomercy_server.lti.contact import PlatformError, ask, flaw_in
from nomercy_server.lti.messages import Launch, Message
from nomercy_server.lti.models import Platform
from nomercy_server.lti.signing import ALGORITHM
from nomercy_server.refusals import RefusalError

LOGIN_SECONDS: Final = 600  # from the login to the launch
_PENDING_SECONDS: Final = 1800  # from the launch to its last page
_MOST_PENDING: Final = 20_000
_LEEWAY_SECONDS: Final = 60  # between two machines' clocks
_KEYS_SECONDS: Final = 3600
REFETCH_SECONDS = 5.0  # at least, so that forged launches cannot have the server flood a platform
_AGAIN: Final = "Reload the page of your course, and open the link again."


class Launched(NamedTuple):
    platform: Platform
    launch: Launch
    browser: str  # the hash of the cookie that its login was given


class _Keys(Message):
    keys: list[dict[str, Any]]


class _PlatformKeys:
    def __init__(self, platform: Platform) -> None:
        self._platform, self._lock = platform, threading.Lock()
        self._asked = -math.inf
        self._keys: KeySet | str = ""  # or why there are none

    def current(self, at_most_seconds: float) -> KeySet:
        with self._lock:
            seconds = at_most_seconds if isinstance(self._keys, KeySet) else REFETCH_SECONDS
            if time.monotonic() - self._asked >= seconds:
                self._keys = self._fetch()
                self._asked = time.monotonic()
            if isinstance(self._keys, str):
                raise PlatformError(f"The platform's keys could not be read. {self._keys}")
            return self._keys

    def _fetch(self) -> KeySet | str:
        try:
            found = ask(self._platform.addresses, "GET", self._platform.keys_url).read(_Keys)
            return KeySet.import_key_set({"keys": [k for k in found.keys if k.get("kty") == "RSA"]})
        except (PlatformError, JoseError, ValueError) as error:
            return str(error)


class Launches:
    """All in memory. A restart makes a new secret, so no nonce from before it can be used again."""

    def __init__(self, store: Store) -> None:
        self._store, self._lock = store, threading.Lock()
        self._states = URLSafeTimedSerializer(secrets.token_bytes(32))
        self._keys: dict[tuple[str, str], _PlatformKeys] = {}
        self._used: dict[str, float] = {}  # nonces, and when
        self._pending: dict[str, tuple[float, Launched]] = {}

    def begin(self, login: dict[str, str], browser: str, back_to: str) -> str:
        """Where to send the browser. Anyone can ask for this, so nothing is kept."""
        with self._store.reading() as session:
            platform = _platform_of(session, login.get("iss", ""), login.get("client_id"))
        nonce = secrets.token_urlsafe(24)
        query = {
            "scope": "openid",
            "response_type": "id_token",
            "response_mode": "form_post",
            "prompt": "none",
            "client_id": platform.client_id,
            "redirect_uri": back_to,
            "nonce": nonce,
            "state": self._states.dumps([platform.name, nonce, hashed(browser)]),
        } | {hint: login[hint] for hint in ("login_hint", "lti_message_hint") if hint in login}
        return f"{platform.login_url}{'&' if '?' in platform.login_url else '?'}{urlencode(query)}"

    def accept(self, state: str, token: str) -> str:
        """Returns the secret by which its pages find it."""
        try:
            name, nonce, browser = self._states.loads(state, max_age=LOGIN_SECONDS)
        except BadData:
            raise _stale() from None
        with self._store.reading() as session:
            platform = session.get(Platform, name)
        if platform is None:
            raise _stale()
        launch = _checked(platform, self._claims_in(token, platform), nonce)
        with self._lock:
            if nonce in self._used:
                raise _stale()
            self._used[nonce] = time.monotonic()
        return self.keep(Launched(platform, launch, browser))

    def keep(self, launched: Launched) -> str:
        key, now = secrets.token_urlsafe(32), time.monotonic()
        with self._lock:
            self._forget_old(now)
            self._pending[key] = now, launched
        return key

    def find(self, key: str) -> Launched:
        with self._lock:
            self._forget_old(time.monotonic())
            if key not in self._pending:
                raise _stale()
            return self._pending[key][1]

    def use_up(self, key: str) -> Launched:
        launched = self.find(key)
        with self._lock:
            if self._pending.pop(key, None) is None:
                raise _stale()
        return launched

    def _forget_old(self, now: float) -> None:
        while self._used and now - next(iter(self._used.values())) > 2 * LOGIN_SECONDS:
            del self._used[next(iter(self._used))]
        while self._pending:
            key, (since, _) = next(iter(self._pending.items()))
            if now - since < _PENDING_SECONDS and len(self._pending) < _MOST_PENDING:
                break
            del self._pending[key]

    def _claims_in(self, token: str, platform: Platform) -> dict[str, Any]:
        keys = self._keys.setdefault((platform.name, platform.keys_url), _PlatformKeys(platform))
        try:
            try:
                return jwt.decode(token, keys.current(_KEYS_SECONDS), [ALGORITHM]).claims
            except InvalidKeyIdError:  # the platform may have a new key
                return jwt.decode(token, keys.current(REFETCH_SECONDS), [ALGORITHM]).claims
        except (JoseError, ValueError, TypeError):
            raise _refused("the platform's keys did not sign it") from None


def _platform_of(session: Session, issuer: str, client_id: str | None) -> Platform:
    found = session.exec(select(Platform).filter_by(issuer=normal_name(issuer))).all()
    found = [one for one in found if client_id in (None, one.client_id)]
    if len(found) != 1:
        raise RefusalError(
            400,
            f"No platform is registered here with the issuer {issuer!r} and the client ID "
            f"{client_id!r}. The server's operator registers one with 'nomercy lti add'.",
        )
    return found[0]


def _checked(platform: Platform, claims: dict[str, Any], nonce: str) -> Launch:
    ours = platform.client_id
    try:
        jwt.JWTClaimsRegistry(
            leeway=_LEEWAY_SECONDS,
            iss={"essential": True, "value": platform.issuer},
            nonce={"essential": True, "value": nonce},
            exp={"essential": True},
            iat={"essential": True},
        ).validate(claims)
        # PHP writes an empty object as an empty list.
        launch = Launch.model_validate({k: value for k, value in claims.items() if value != []})
    except JoseError as error:
        raise _refused(error.description.lower()) from None
    except ValidationError as error:
        raise _refused(f"it is not an LTI 1.3 launch from a course ({flaw_in(error)})") from None
    if claims.get("aud") not in (ours, [ours]) or claims.get("azp", ours) != ours:
        raise _refused("it was meant for another tool")
    is_link = launch.kind == "LtiResourceLinkRequest"
    if not (launch.link if is_link else launch.choosing):
        raise _refused("it names no link, and asks for none")
    if launch.deployment not in platform.deployments:
        command = command_line("lti", "allow", platform.name, "--deployment", launch.deployment)
        raise RefusalError(
            403, f"This deployment is not registered. The server's operator must run: {command}"
        )
    return launch.model_copy(update={"choosing" if is_link else "link": None})


def _refused(why: str) -> RefusalError:
    return RefusalError(403, f"The launch was refused: {why}. {_AGAIN}")


def _stale() -> RefusalError:
    return RefusalError(400, f"This launch is used up, or too old. {_AGAIN}")
