"""The key with which this server signs what it sends to a platform."""

import secrets
import time
from functools import cache
from typing import Any, Final

from joserfc import jwt
from joserfc.jwk import RSAKey
from sqlmodel import Session

from nomercy_server.lti.models import ToolKey

ALGORITHM: Final = "RS256"


def make_key(session: Session) -> None:
    if session.get(ToolKey, 1) is None:
        session.add(ToolKey(id=1, pem=RSAKey.generate_key(2048).as_pem(private=True).decode()))
        session.flush()


def key_in(session: Session) -> str | None:
    """There is one as soon as a platform has been invited or registered."""
    row = session.get(ToolKey, 1)
    return row.pem if row else None


def public_keys(session: Session) -> dict[str, Any]:
    keys = [_read(pem)] if (pem := key_in(session)) else []
    about = {"alg": ALGORITHM, "use": "sig"}
    return {
        "keys": [{**key.as_dict(private=False), "kid": key.thumbprint(), **about} for key in keys]
    }


def sign(pem: str | None, claims: dict[str, Any], seconds: int) -> str:
    assert pem, "registering a platform makes the key"
    key, now, unique = _read(pem), int(time.time()), secrets.token_urlsafe(16)
    # Its time is set back, or a platform whose clock is behind would refuse it.
    stamps = {"iat": now - 30, "exp": now + seconds, "jti": unique, "nonce": unique}
    return jwt.encode({"alg": ALGORITHM, "kid": key.thumbprint()}, claims | stamps, key)


@cache
def _read(pem: str) -> RSAKey:
    return RSAKey.import_key(pem)
