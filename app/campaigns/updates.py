"""What an open page is woken for. Each mark is made only of what its seat may see."""

from collections import Counter
from dataclasses import dataclass

from sqlmodel import Session, col, func, select

from app.accounts.keys import digest
from app.campaigns.hosting.proposals import open_proposals
from app.campaigns.messages.threads import BOARD, members
from app.campaigns.schedule.timetable import LIVE, schedule_of
from app.campaigns.seats.absence import is_excused
from app.campaigns.seats.seats import living_players, seats_of
from app.engine.seats import ALIEN, EVERYONE, GM
from app.engine.state.board import ORDERS, REACTIONS
from app.store import clock
from app.store.checkpoints import head
from app.store.tables.accounts import SignIn, Token
from app.store.tables.battles import BattleRow
from app.store.tables.campaigns import (
    Campaign,
    Checkpoint,
    Claim,
    Message,
    OrderRow,
    Report,
    Schedule,
    Seat,
    SheetRow,
)


@dataclass(frozen=True)
class Marks:
    """Counts, and never ids, which would tell how much others have been sent."""

    turn: int
    week: int
    phase: str
    messages: int  # from others
    reports: int  # in this turn
    battles: str
    table: str  # a digest of the seats, the deadline, the lobby and its own sheet
    ready: str


def _sheets(db: Session, campaign: Campaign) -> dict[int, tuple[bool, int, int]]:
    """Whether each is ready, how many orders it has, and how many it has ever had."""
    key = {"campaign_id": campaign.id, "turn": campaign.turn}
    orders = Counter(db.exec(select(OrderRow.seat).filter_by(**key)))
    rows = db.exec(select(SheetRow.seat, SheetRow.ready, SheetRow.last_number).filter_by(**key))
    return {seat: (ready, orders[seat], last) for seat, ready, last in rows}


def ready_count(
    db: Session, campaign: Campaign, schedule: Schedule | None, seats: list[Seat]
) -> str:
    """Only in live play, and not in Battles, where it would tell how many are fighting."""
    now = head(db, campaign)
    if not (schedule and schedule.mode == LIVE and now.phase in (ORDERS, REACTIONS)):
        return ""
    sheets = _sheets(db, campaign)
    ready = {seat for seat, (is_ready, *_) in sheets.items() if is_ready}
    due = [
        seat.number
        for seat in living_players(db, campaign, seats)
        if seat.number in ready or not is_excused(campaign, seat, now.week, seat.number in sheets)
    ]
    return f"{len(ready.intersection(due))} of {len(due)} ready"


class Snapshot:
    """A campaign as it stands, read once for all of its open pages."""

    def __init__(self, db: Session, campaign: Campaign) -> None:
        self.revision, self.now = campaign.revision, head(db, campaign)
        seats, schedule = seats_of(db, campaign), schedule_of(db, campaign)
        self.seats = {seat.number: seat for seat in seats}
        self.ready = ready_count(db, campaign, schedule, seats)
        self.sheets = _sheets(db, campaign)
        self.table = _table(db, campaign, schedule, seats)
        self.said, self.told = _said(db, campaign), _told(db, campaign)
        self.battles = _battles(db, campaign) if self.now.tactics else {}
        self.claims = {} if campaign.turn else _claims(db, campaign)
        self.accounts = _credentials(db, seats)

    def marks(self, number: int, credential: str) -> Marks | None:
        """None if that sign-in or token no longer leads to the seat."""
        seat, account = self.seats.get(number), self.accounts.get(credential)
        if not (seat and account and account in (seat.account_id, seat.deputy_id)):
            return None
        organises = seat.host or number == GM
        claims = [claim for whose, claim in self.claims.items() if organises or whose == number]
        battles = [each for at, each in self.battles.items() if number in (GM, ALIEN, at)]
        seen = sorted(each for each in self.sheets.items() if number in (GM, each[0]))
        return Marks(
            turn=self.now.turn,
            week=self.now.week,
            phase=self.now.phase,
            messages=self._messages(number, private=account == seat.account_id),
            reports=self.told[number] + self.told[EVERYONE],
            battles=",".join(battles),
            table=digest(repr((self.table, claims, seen)))[:16],
            ready=self.ready,
        )

    def _messages(self, seat: int, private: bool) -> int:
        return sum(
            count
            for room, sender, count in self.said
            if sender != seat and (room == BOARD or (private and seat in members(room)))
        )


def _table(db: Session, campaign: Campaign, schedule: Schedule | None, seats: list[Seat]) -> object:
    sitting = [(s.name, s.account_id, s.deputy_id, s.bot, s.host, s.away_until) for s in seats]
    timing = schedule and (schedule.mode, schedule.deadline)
    asked = [(each.seat, each.answered) for each in open_proposals(db, campaign)]
    map = None if campaign.turn else campaign.cache_key
    return campaign.name, campaign.paused, map, timing, sitting, asked


def _said(db: Session, campaign: Campaign) -> list[tuple[str, int, int]]:
    found = select(Message.room, Message.seat, func.count()).filter_by(campaign_id=campaign.id)
    return list(db.exec(found.group_by(Message.room, col(Message.seat))))


def _told(db: Session, campaign: Campaign) -> Counter[int]:
    found = select(Report.seat).join(Checkpoint)
    return Counter(
        db.exec(
            found.where(Checkpoint.campaign_id == campaign.id, Checkpoint.turn == campaign.turn)
        )
    )


def _battles(db: Session, campaign: Campaign) -> dict[int, str]:
    content = col(BattleRow.content)
    rounds = func.json_array_length(content["account"])
    found = select(BattleRow.country, rounds, content["over"].as_boolean())
    own = found.filter_by(campaign_id=campaign.id, turn=campaign.turn)
    rows = db.exec(own.order_by(col(BattleRow.country)))
    return {country: "over" if over else str(played) for country, played, over in rows}


def _claims(db: Session, campaign: Campaign) -> dict[int, object]:
    """Not where a first base stands, nor that one has been placed."""
    found = select(Claim).filter_by(campaign_id=campaign.id).order_by(col(Claim.seat))
    shown = {each.seat: (each.chosen, each.submitted, each.note) for each in db.exec(found)}
    return {seat: (seat, each) for seat, each in shown.items() if any(each)}


def _credentials(db: Session, seats: list[Seat]) -> dict[str, int]:
    """The account of each sign-in and token at this table, by its digest."""
    people = {each for seat in seats for each in (seat.account_id, seat.deputy_id) if each}
    sign_ins = select(SignIn.digest, SignIn.account_id).where(SignIn.expires_at > clock.now())
    tokens = select(Token.digest, Token.account_id).where(col(Token.account_id).in_(people))
    return dict([*db.exec(sign_ins.where(col(SignIn.account_id).in_(people))), *db.exec(tokens)])
