"""When a rollback makes a phase open again, what people wrote for it comes back."""

from typing import Any

from sqlmodel import Session, func, select

from app.campaigns.seats.seats import seats_of
from app.engine.desk import AlienDesk, Desk
from app.engine.rules.dilemmas import open_dilemmas
from app.engine.seats import SeatNumber
from app.engine.state.nation import find
from app.store.checkpoints import head, last_of_turn
from app.store.desks import load_desk
from app.store.reports import announce
from app.store.sheets import Sheet, copy_sheet, load_sheets
from app.store.tables.campaigns import Campaign, Checkpoint, Seat

BACK = "Your sheet from before the rollback is here again. It will be played unless you change it."


def last_go(db: Session, now: Checkpoint) -> int | None:
    """The turn in which the open phase was open before, if it ever was."""
    same = select(func.max(Checkpoint.turn)).filter_by(week=now.week, phase=now.phase)
    earlier = same.filter_by(campaign_id=now.campaign_id).where(Checkpoint.turn < now.turn)
    return db.exec(earlier).one()


def restore_drafts(db: Session, campaign: Campaign) -> None:
    now = head(db, campaign)
    if (turn := last_go(db, now)) is None:
        return
    seats = {seat.number: seat for seat in seats_of(db, campaign)}
    for number, sheet in load_sheets(db, campaign, turn).items():
        if _still_wanted(campaign, seats[number], sheet, turn):
            _restore(db, campaign, number, sheet, turn)


def _restore(db: Session, campaign: Campaign, seat: SeatNumber, sheet: Sheet, turn: int) -> None:
    """Less any order whose number for a craft, an offer or a dilemma now means another."""
    now, then = head(db, campaign), last_of_turn(db, campaign, turn)
    assert then
    old, new = (load_desk(db, campaign, at, seat) for at in (then, now))
    written = [row for row in sheet.rows if not row.standing]
    sheet.rows = [r for r in written if _subject(old, r.given) in (None, _subject(new, r.given))]
    copy_sheet(db, campaign, seat, sheet)
    lost = [
        f"Left out, since what it names is not as it was: {row.words}."
        for row in written
        if row not in sheet.rows
    ]
    if written:
        announce(db, now, seat, "orders", "\n".join([BACK, *lost]))


def _subject(desk: Desk | AlienDesk, given: dict[str, Any]) -> object:
    """What an order names by number, if the desk has it."""
    if dilemma := find(open_dilemmas(desk), given.get("dilemma")):
        return dilemma.title, dilemma.options, dilemma.other
    if isinstance(desk, AlienDesk):
        craft = find(desk.hive.craft, given.get("craft"))
        return craft and (craft.hex, craft.status, craft.kind)
    if contact := find(desk.nation.contacts, given.get("contact")):
        return contact.hex, contact.status, contact.size
    if given["kind"] != "answer":
        return None
    offer = given["country"], desk.nation.id, given["number"]
    return [(d.gives, d.asks) for d in desk.nation.deals if (d.proposer, d.to, d.number) == offer]


def _still_wanted(campaign: Campaign, seat: Seat, sheet: Sheet, turn: int) -> bool:
    """Not a sheet by a player who has since lost the seat. A sandbox's bot is only an autopilot."""
    gone = turn < seat.vacated_turn or (seat.bot and not campaign.sandbox)
    return sheet.author == "gm" or (sheet.author in ("player", "deputy") and not gone)
