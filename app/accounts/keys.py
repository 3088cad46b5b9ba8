"""Random keys for sessions, invitations and tokens. Only their digests are stored."""

import hashlib
import secrets


def new_key() -> str:
    return secrets.token_urlsafe(18)


def digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
