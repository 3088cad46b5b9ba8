"""A way in that was closed after a backup, or mail that was stopped, stays so in a restore."""

from sqlalchemy import inspect
from sqlmodel import Session, col, delete, or_, select, update

from app.store.tables.accounts import Account, Invitation, PasswordReset, SignIn, Token
from app.store.tables.campaigns import Campaign, Seat
from app.store.tables.notifications import Destination


def keep_revoked(restored: Session, present: Session) -> None:
    """Only for the accounts and seats that both have, so an empty site revokes nothing.

    It names each column that it reads, since the present site may be of another format.
    """
    accounts, seats = _in_both(restored, present, Account), _in_both(restored, present, Seat)
    for table in (SignIn, PasswordReset):
        _drop_closed(restored, present, table, "account_id", accounts)
    for seated in (Token, Invitation):
        _drop_closed(restored, present, seated, "seat_id", seats)
    secrets = select(Account.id, Account.password_hash, Account.calendar_digest)
    for id, password, calendar in present.exec(secrets).all():
        if id in accounts:
            own = update(Account).filter_by(id=id)
            restored.exec(own.values(password_hash=password, calendar_digest=calendar))
    if inspect(present.connection()).has_table("destination"):
        _keep_destinations(restored, present, accounts)
        _keep_closed(restored, present, accounts)


def _keep_closed(restored: Session, present: Session, accounts: set[int]) -> None:
    """An account that has been disabled or erased since stays so."""
    closed = select(Account).where(or_(col(Account.disabled), col(Account.login).is_(None)))
    for account in present.exec(closed).all():
        if account.id in accounts:
            restored.merge(Account(**account.model_dump()))


def _keep_destinations(restored: Session, present: Session, accounts: set[int]) -> None:
    """Notices go where they go now, and not where they went at the time of the backup."""
    campaigns = _in_both(restored, present, Campaign)
    theirs = or_(
        col(Destination.account_id).in_(accounts), col(Destination.campaign_id).in_(campaigns)
    )
    restored.exec(delete(Destination).where(theirs))
    for each in present.exec(select(Destination).where(theirs)):
        restored.add(Destination(**each.model_dump(exclude={"id"})))


def _in_both(
    restored: Session, present: Session, table: type[Account | Seat | Campaign]
) -> set[int]:
    """By the time too: another site gives the same ids to other rows."""
    rows = select(table.id, table.created_at)
    return {id for id, _ in set(restored.exec(rows)) & set(present.exec(rows))}


def _drop_closed(
    restored: Session,
    present: Session,
    table: type[SignIn | PasswordReset | Token | Invitation],
    holder: str,
    holders: set[int],
) -> None:
    still_open = set(present.exec(select(table.digest)))
    for digest, held_by in restored.exec(select(table.digest, getattr(table, holder))).all():
        if held_by in holders and digest not in still_open:
            restored.exec(delete(table).where(col(table.digest) == digest))
