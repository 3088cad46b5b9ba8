"""Ending a phase: one transaction, exactly once."""

from sqlmodel import Session

from app.bots.play import bot_sheet
from app.campaigns.locking import StalePhase, during
from app.campaigns.seating import seats_of
from app.engine.desk import desk_of
from app.engine.seats import GM, Seat
from app.engine.state.board import OVER
from app.engine.turn import advance
from app.store.reports import save_reports
from app.store.sheets import Sheet, load_sheets, save_sheet
from app.store.tables import Campaign, Checkpoint
from app.store.worlds import head, load_world, save_world


def advance_campaign(db: Session, campaign: Campaign, turn: int, sitter: Seat = GM) -> Checkpoint:
    """`sitter` is the seat that a sandbox's visitor advances from, which autopilot leaves alone."""
    with during(db, campaign, turn):
        world = load_world(db, campaign, head(db, campaign))
        if world.board.phase == OVER:
            raise StalePhase
        saved = load_sheets(db, campaign, turn)
        sheets = {seat: sheet.orders for seat, sheet in saved.items()}
        for seat in [each.number for each in seats_of(db, campaign) if each.bot]:
            if seat == sitter and seat not in saved:
                saved[seat], sheets[seat] = Sheet(ready=True), []
            elif seat not in saved:
                saved[seat] = Sheet(ready=True, author="bot")
                sheets[seat] = bot_sheet(desk_of(world, seat), int(campaign.map_seed))

        outcome = advance(world, sheets)

        for seat, lines in outcome.played.items():
            sheet = saved.get(seat) or Sheet(author="standing")
            save_sheet(db, campaign, seat, sheet, {sheet.next_number(): line for line in lines})
        campaign.turn += 1
        checkpoint = save_world(db, campaign, outcome.world)
        save_reports(db, checkpoint, outcome)
    return checkpoint
