"""A forgotten password: a link comes by mail, or from the site's owner."""

from datetime import timedelta

from sqlmodel import Session, col, delete, select

from app.accounts.keys import digest, new_key
from app.accounts.names import folded
from app.accounts.people import hash_password
from app.common.refusal import Refusal
from app.store import clock
from app.store.tables.accounts import Account, PasswordReset, SignIn, Token
from app.store.tables.notifications import MAIL, PUSH, Destination

LIFETIME = timedelta(days=1)
SPENT = "This link has been used or has expired. Ask for another."


def make_reset(db: Session, name: str, key: str = "") -> str:
    named = select(Account).filter_by(login=folded(name))
    account = db.exec(named).first() if name.isprintable() else None
    if account is None:
        raise Refusal("There is no account with that name.", "name")
    db.exec(delete(PasswordReset).filter_by(account_id=account.id))
    key = add_reset(db, account, key)
    db.commit()
    return key


def add_reset(db: Session, account: Account, key: str = "", mailed: bool = False) -> str:
    """Earlier links stay good: anybody may ask for one by mail, and must not spoil them."""
    key, now = key or new_key(), clock.now()
    db.exec(delete(PasswordReset).where(col(PasswordReset.expires_at) <= now))
    ends = now + LIFETIME
    db.add(PasswordReset(digest=digest(key), account_id=account.id, expires_at=ends, mailed=mailed))
    return key


def account_for(db: Session, key: str) -> Account | None:
    found = select(Account).join(PasswordReset).where(PasswordReset.digest == digest(key))
    good = PasswordReset.expires_at > clock.now(), ~col(Account.disabled)
    return db.exec(found.where(*good)).first()


def set_password(db: Session, key: str, password: str) -> tuple[Account, bool]:
    """Whoever else had a way in, by a browser, a token, a feed, push or mail, loses it.

    It also gives whether the link was the owner's. The caller commits.
    """
    account, hashed = account_for(db, key), hash_password(password)
    spend = delete(PasswordReset).filter_by(digest=digest(key)).returning(col(PasswordReset.mailed))
    if not account or (mailed := db.scalar(spend)) is None:
        raise Refusal(SPENT)
    account.password_hash, account.calendar_digest = hashed, None
    for table in (SignIn, Token, PasswordReset):
        db.exec(delete(table).filter_by(account_id=account.id))
    for kind in [PUSH] if mailed else [PUSH, MAIL]:  # an intruder may have set the address
        db.exec(delete(Destination).filter_by(kind=kind, account_id=account.id))
    if not mailed:
        account.owner_reset_at = clock.now()
    return account, not mailed
