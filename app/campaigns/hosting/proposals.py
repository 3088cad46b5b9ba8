"""What a host may do only with consent: replace a player who is present, or reopen a phase."""

from sqlmodel import Session, col, delete, or_, select

from app.campaigns.lock import lock_campaign, lock_turn
from app.campaigns.seats.absence import is_absent, is_away, is_gone
from app.campaigns.seats.replace import unseat
from app.campaigns.seats.seats import holders, is_solo, living_players, seats_of
from app.campaigns.turns.record import record, tell_everyone, tidy_reason
from app.campaigns.turns.rollback import reopen
from app.common.refusal import Refusal
from app.engine.seats import EVERYONE
from app.engine.state.board import OVER
from app.store.checkpoints import head
from app.store.history import played_phases
from app.store.tables.campaigns import Campaign, Proposal, Seat

REOPENING = EVERYONE  # in place of a proposal's seat
SETTLED = "That has been settled already."


def open_proposals(db: Session, campaign: Campaign) -> list[Proposal]:
    """One to reopen a phase lapses when the next one ends, and any once nobody can answer."""
    current = or_(Proposal.seat != REOPENING, Proposal.turn == campaign.turn)
    found = select(Proposal).filter_by(campaign_id=campaign.id).where(current)
    fresh = found.order_by(col(Proposal.seat)).execution_options(populate_existing=True)
    return [each for each in db.exec(fresh).all() if awaited(db, campaign, each)]


def in_words(proposal: Proposal, seats: list[Seat]) -> str:
    if proposal.seat == REOPENING:
        return "reopen the last phase, with fresh dice"
    return f"replace the player of {next(s.name for s in seats if s.number == proposal.seat)}"


def awaited(db: Session, campaign: Campaign, proposal: Proposal) -> list[Seat]:
    """A reopening needs all of these, and a replacement any one. The absent hold up nothing."""
    seats, week = seats_of(db, campaign), head(db, campaign).week
    if proposal.seat == REOPENING:
        living = living_players(db, campaign, seats)
        asked = [seat for seat in living if not (is_absent(seat, week) or is_away(seat))]
    else:
        asked = [seat for seat in seats if not seat.bot]
    return [seat for seat in asked if not seat.host and seat.number not in proposal.answered]


def replace_player(db: Session, campaign: Campaign, seat: Seat, reason: str) -> bool:
    """Gives whether it is done. The bot keeps the seat until a newcomer is invited to it."""
    with lock_campaign(db, campaign):
        db.refresh(seat)
        if seat.host or head(db, campaign).phase == OVER:
            raise Refusal("That seat cannot change hands.")
        proposal, holder = (
            _new(campaign, seat.number, reason),
            holders(db, campaign).get(seat.number),
        )
        if holder and not holder.visitor and not is_gone(db, campaign, seat):
            _ask(db, campaign, proposal, "Its own consent is enough, or any other player's")
            return False
        _carry_out(db, campaign, proposal, "since its player is absent")
        return True


def propose_reopening(db: Session, campaign: Campaign, turn: int, reason: str) -> None:
    with lock_turn(db, campaign, turn):
        now = head(db, campaign)
        if now.phase == OVER or not played_phases(db, now):
            raise Refusal("There is no phase to reopen.")
        if awaited(db, campaign, proposal := _new(campaign, REOPENING, reason)):
            _ask(db, campaign, proposal, "That needs everyone's consent")
        elif is_solo(seats_of(db, campaign)):
            _carry_out(db, campaign, proposal)
        else:
            raise Refusal("No other player is here to agree to that.")


def answer(db: Session, campaign: Campaign, about: int, voter: Seat, agrees: bool) -> None:
    """One refusal ends a reopening. A replacement fails only when all have refused it."""
    with lock_campaign(db, campaign):
        proposal = next((each for each in open_proposals(db, campaign) if each.seat == about), None)
        waiting = awaited(db, campaign, proposal) if proposal else []
        if not proposal or voter not in waiting or head(db, campaign).phase == OVER:
            raise Refusal(SETTLED)
        proposal.answered, last = [*proposal.answered, voter.number], waiting == [voter]
        if agrees and (last or about != REOPENING):
            _carry_out(db, campaign, proposal, f"with the consent of {voter.name}")
        elif not agrees and (last or about == REOPENING):
            words = in_words(proposal, seats_of(db, campaign))
            tell_everyone(
                db, campaign, f"{voter.name} does not agree, so the host may not {words}."
            )
            db.delete(proposal)


def withdraw_proposal(db: Session, campaign: Campaign, about: int) -> None:
    with lock_campaign(db, campaign):
        for proposal in [each for each in open_proposals(db, campaign) if each.seat == about]:
            words = in_words(proposal, seats_of(db, campaign))
            record(db, campaign, EVERYONE, f"the proposal to {words} is withdrawn")
            db.delete(proposal)


def _new(campaign: Campaign, about: int, reason: str) -> Proposal:
    key = {"campaign_id": campaign.id, "seat": about, "turn": campaign.turn}
    return Proposal(reason=tidy_reason(reason), answered=[], **key)


def _ask(db: Session, campaign: Campaign, proposal: Proposal, needs: str) -> None:
    db.merge(proposal)
    words = in_words(proposal, seats_of(db, campaign))
    record(db, campaign, EVERYONE, f"a proposal to {words}. {needs}", proposal.reason)


def _carry_out(db: Session, campaign: Campaign, proposal: Proposal, grounds: str = "") -> None:
    about, reason = proposal.seat, proposal.reason
    db.exec(delete(Proposal).filter_by(campaign_id=campaign.id, seat=about))
    if about == REOPENING:
        reopen(db, campaign, played_phases(db, head(db, campaign))[-1].turn, True, reason)
        return
    seat = next(each for each in seats_of(db, campaign) if each.number == about)
    unseat(db, campaign, seat, to_bot=True)
    record(db, campaign, EVERYONE, f"the seat of {seat.name} passes to the bot, {grounds}", reason)
