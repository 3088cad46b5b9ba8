"""Writing a notice out at the moment of sending, by how things stand then."""

from dataclasses import replace

from sqlmodel import Session, col, select

from app.accounts.resets import add_reset
from app.notifications import topics
from app.notifications.addresses import new_confirmation
from app.notifications.delivery import Letter
from app.notifications.push import site_key
from app.store import clock
from app.store.tables.accounts import Account
from app.store.tables.campaigns import Campaign, Schedule, Seat, SheetRow
from app.store.tables.notifications import PUSH, Destination, Notification

CONFIRM = (
    "{name} would like notices from Skywatch at this address. If that is you, open this link and "
    "confirm it. If not, do nothing: no notices will come."
)
RESET = (
    "Somebody has asked for a new password for {name}. This link sets one, and is good once and "
    "for a day. If it was not you, do nothing: your password stays as it is."
)


def letter_for(db: Session, site: str, to: Destination, notice: Notification) -> Letter | None:
    """None if it has been overtaken."""
    if notice.campaign_id is None:
        return _personal(db, site, to, notice)
    campaign = db.get_one(Campaign, notice.campaign_id)
    if _overtaken(db, campaign, notice):
        return None
    letter = Letter(
        notice.topic,
        f"{campaign.name}: {notice.subject}",
        "\n".join(filter(None, [notice.text, *notice.news])),
        site,
        f"/campaigns/{campaign.slug}",
        push_key=site_key(db) if to.kind == PUSH else "",
    )
    if notice.deadline:
        letter = replace(letter, good_for=min(notice.deadline - clock.now(), letter.good_for))
    return _with_names(db, campaign, notice, letter) if notice.players else letter


def _personal(db: Session, site: str, to: Destination, notice: Notification) -> Letter:
    account = db.get_one(Account, to.account_id)
    if notice.topic == topics.CONFIRM:
        text, path = CONFIRM, f"/confirm-mail/{new_confirmation(db, to)}"
    else:
        text, path = RESET, f"/reset/{add_reset(db, account, mailed=True)}"
    subject = f"Skywatch: {notice.subject}"
    return Letter(notice.topic, subject, text.format(name=account.name), site, path)


def _overtaken(db: Session, campaign: Campaign, notice: Notification) -> bool:
    if notice.topic not in (topics.REMINDER, topics.DEADLINE):
        return False
    deadline = db.exec(select(Schedule.deadline).filter_by(campaign_id=campaign.id)).first()
    moved = (notice.turn, notice.deadline) != (campaign.turn, deadline)
    passed = deadline is not None and deadline <= clock.now()
    return moved or passed or (campaign.paused and notice.topic == topics.REMINDER)


def _with_names(db: Session, campaign: Campaign, notice: Notification, letter: Letter) -> Letter:
    """Of those who are not ready now."""
    ready = select(SheetRow.seat).filter_by(campaign_id=campaign.id, turn=notice.turn, ready=True)
    seats = select(Seat.name, Account.discord_id, Account.slack_id).select_from(Seat)
    seats = (
        seats.filter_by(campaign_id=campaign.id)
        .outerjoin(Account, col(Account.id) == Seat.account_id)
        .order_by(col(Seat.number))
    )
    late = col(Seat.number).in_(notice.players), col(Seat.number).not_in(ready)
    rows = db.exec(seats.where(*late)).all()
    if not rows:
        return letter
    return replace(
        letter,
        text=f"{letter.text}\nNot ready yet: {', '.join(name for name, _, _ in rows)}.",
        discord_ids=sorted({discord for _, discord, _ in rows if discord}),
        slack_ids=sorted({slack for _, _, slack in rows if slack}),
    )
