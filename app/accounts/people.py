"""Accounts and their passwords."""

from functools import cache
from threading import Lock

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy.exc import IntegrityError
from sqlmodel import Session, col, select, update

from app.accounts.names import folded, tidy_name
from app.common.refusal import Refusal
from app.store.tables.accounts import Account

SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 200
LONGEST_NAME = 40

hasher = PasswordHasher()
_hashing = Lock()  # each takes 64 MB, so they take turns


def new_account(name: str, password: str) -> Account:
    """Not yet stored: hashing is slow, so it is done before any lock is taken."""
    name = tidy_name(name, LONGEST_NAME)
    return Account(name=name, login=folded(name), password_hash=hash_password(password))


def register(db: Session, account: Account) -> None:
    db.add(account)
    try:
        db.flush()
    except IntegrityError:
        db.rollback()
        raise Refusal("That name is taken. If it is yours, sign in first.", "name") from None


def hash_password(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise Refusal(f"Use at least {SHORTEST_PASSWORD} characters.", "password")
    if len(password) > LONGEST_PASSWORD:
        raise Refusal(f"Use at most {LONGEST_PASSWORD} characters.", "password")
    with _hashing:
        return hasher.hash(password)


def knows_password(account: Account | None, password: str) -> bool:
    """Takes as long for an unknown name, so that timing does not tell which names exist."""
    stored = account.password_hash if account else None
    try:
        with _hashing:
            return hasher.verify(stored or _decoy(), password) and stored is not None
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    return hasher.hash("nobody's password")


def authenticate(db: Session, name: str, password: str) -> Account:
    account = db.exec(select(Account).where(Account.login == folded(name))).first()
    if not knows_password(account, password) or account is None:
        raise Refusal("That name and password do not match.", "password")
    if account.disabled:
        raise Refusal("The site's owner has disabled this account.", "name")
    return account


def has_owner(db: Session) -> bool:
    return db.exec(select(Account).filter_by(owner=True)).first() is not None


def members(db: Session) -> list[Account]:
    real = select(Account).where(col(Account.login).is_not(None))
    return list(db.exec(real.order_by(col(Account.login))))


def lock_account(db: Session, account: Account) -> None:
    """Until the transaction ends, so that two requests cannot both add the last of something."""
    db.exec(update(Account).filter_by(id=account.id).values(owner=Account.owner))
