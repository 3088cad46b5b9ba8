"""Server-side sessions."""

from datetime import timedelta

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, select, update

from app.accounts.keys import digest, new_key
from app.accounts.people import hash_password, knows_password
from app.common.refusal import Refusal
from app.store.clock import now
from app.store.tables.accounts import Account, PasswordReset, SignIn
from app.store.tables.notifications import PUSH, Destination

LIFETIME = timedelta(days=90)

_HOLDER = select(SignIn.account_id).where(
    SignIn.digest == bindparam("digest"), col(SignIn.expires_at) > bindparam("now")
)
# Picks out a session's account, given `session_params`.
IS_SIGNED_IN = (col(Account.id) == _HOLDER.scalar_subquery()) & ~col(Account.disabled)
_SIGNED_IN = select(Account).where(IS_SIGNED_IN)


def session_params(key: str) -> dict[str, object]:
    return {"digest": digest(key), "now": now()}


def sign_in(db: Session, account: Account) -> str:
    key = new_key()
    db.exec(delete(SignIn).where(col(SignIn.expires_at) < now()))
    db.add(SignIn(digest=digest(key), account_id=account.id, expires_at=now() + LIFETIME))
    db.commit()
    return key


def signed_in(db: Session, key: str) -> Account | None:
    return db.exec(_SIGNED_IN, params=session_params(key)).first()


def sign_out(db: Session, key: str) -> None:
    """It ends that browser's push too."""
    db.exec(delete(SignIn).filter_by(digest=digest(key)))
    db.exec(delete(Destination).filter_by(sign_in_digest=digest(key)))
    db.commit()


def change_password(db: Session, account: Account, current: str, new: str, old_key: str) -> str:
    """Signs every other browser out, ends any reset link, and gives this browser a new session."""
    if not knows_password(account, current):
        raise Refusal("That is not your password.", "current_password")
    account.password_hash = hash_password(new)
    for table in (SignIn, PasswordReset):
        db.exec(delete(table).filter_by(account_id=account.id))
    devices = delete(Destination).filter_by(kind=PUSH, account_id=account.id)
    db.exec(devices.where(col(Destination.sign_in_digest) != digest(old_key)))
    key = sign_in(db, account)
    this = update(Destination).filter_by(sign_in_digest=digest(old_key))
    db.exec(this.values(sign_in_digest=digest(key)))
    db.commit()
    return key
