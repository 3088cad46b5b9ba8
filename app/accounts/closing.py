"""Disabling an account, and erasing one."""

from sqlmodel import Session, delete

from app.common.refusal import Refusal
from app.store.tables.accounts import Account, PasswordReset, SignIn, Token
from app.store.tables.notifications import Destination

ERASED = "Somebody who has left"


def set_disabled(db: Session, account: Account, disabled: bool) -> None:
    """It keeps its seats, from which it is then absent."""
    if account.owner:
        raise Refusal("The owner's own account cannot be disabled.")
    account.disabled = disabled
    if disabled:
        _shut_out(db, account)
    db.commit()


def erase(db: Session, account: Account) -> None:
    """Its row stays, with nothing of the person in it, so that its id is never another's."""
    _shut_out(db, account)
    account.name, account.login, account.password_hash, account.owner = ERASED, None, None, False
    account.discord_id = account.slack_id = account.owner_reset_at = None
    db.commit()


def _shut_out(db: Session, account: Account) -> None:
    account.calendar_digest = None
    for table in (SignIn, Token, PasswordReset, Destination):
        db.exec(delete(table).filter_by(account_id=account.id))
