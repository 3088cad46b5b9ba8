"""A campaign's battles: opening them, giving orders in them, and getting their results."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlmodel import Session, col, select, update

from app.accounts.receipts import commit_aside
from app.campaigns.lock import StalePhase, lock_turn
from app.campaigns.seats.absence import is_excused
from app.campaigns.seats.seats import seats_of
from app.campaigns.turns.drafts import last_go
from app.engine.procedures.battle_setup import commands
from app.engine.resolution import Played
from app.engine.seats import ALIEN, GM, SeatNumber
from app.engine.state.board import BATTLES
from app.engine.state.world import World
from app.notifications import topics
from app.notifications.queue import Notice, notify
from app.store.checkpoints import head
from app.store.history import played_phases
from app.store.reports import announce
from app.store.tables.battles import BattleRow
from app.store.tables.campaigns import Campaign, Checkpoint
from app.tactical.battle import Battle, Orders, begin, finished, result_of, send
from app.tactical.brief import ALIENS, HUMANS, Side
from app.tactical.ranking import comparisons
from app.tactical.systems import system_in


def side_of(seat: SeatNumber) -> Side:
    return ALIENS if seat == ALIEN else HUMANS


def battle_in(row: BattleRow) -> Battle:
    return Battle.model_validate(row.ending or row.content)


def battles_of(
    db: Session, campaign: Campaign, turn: int, seat: SeatNumber = GM
) -> list[BattleRow]:
    """A country is in its own battle, and the alien is in all."""
    found = select(BattleRow).filter_by(campaign_id=campaign.id, turn=turn)
    found = found if seat in (GM, ALIEN) else found.filter_by(country=seat)
    fresh = found.order_by(col(BattleRow.country)).execution_options(populate_existing=True)
    return list(db.exec(fresh))


def past_battles(db: Session, now: Checkpoint, seat: SeatNumber) -> list[tuple[int, int, int, str]]:
    """Each one's week, turn, country and title, the latest first."""
    weeks = {each.turn: each.week for each in played_phases(db, now)}
    found = select(BattleRow.turn, BattleRow.country, BattleRow.title)
    found = found.filter_by(campaign_id=now.campaign_id)
    rows = db.exec(found if seat in (GM, ALIEN) else found.filter_by(country=seat))
    return sorted(((weeks[row[0]], *row) for row in rows if row[0] in weeks), reverse=True)


def match_battles(db: Session, campaign: Campaign, world: World) -> None:
    """Give the open phase the battles that its world calls for. A ruling can take one away."""
    key = world.board.tactics
    if not key or world.board.phase != BATTLES:
        return
    pitches = {(pitch.country, pitch.craft): pitch for pitch in commands(world).pitches.values()}
    for row in battles_of(db, campaign, campaign.turn):
        if pitch := pitches.pop((row.country, row.craft), None):  # its odds may have changed
            row.content = row.content | {"terms": pitch.terms.model_dump(mode="json")}
        else:
            db.delete(row)
            for seat in (row.country, ALIEN):
                text = f"After a ruling, this battle is called off: {row.title}."
                announce(db, head(db, campaign), seat, "battle", text)
    db.flush()
    for pitch in pitches.values():
        battle = begin(system_in(world.rules.tactics, key), pitch.brief, pitch.seed)
        battle.terms = pitch.terms
        row = BattleRow(
            campaign_id=campaign.id,
            turn=campaign.turn,
            country=pitch.country,
            craft=pitch.craft,
            title=pitch.title,
            content=battle.model_dump(mode="json"),
        )
        db.add(row)


def relieve(db: Session, campaign: Campaign, seat: SeatNumber) -> None:
    """The bot takes a seat's battles over, with none of its player's orders."""
    for row in battles_of(db, campaign, campaign.turn, seat):
        if not (battle := battle_in(row)).over:
            battle.orders[side_of(seat)] = Orders()
            send(battle, side_of(seat), bots=[], hand_over=True)
            row.content = battle.model_dump(mode="json")


def reopen_battles(db: Session, campaign: Campaign, turn: int) -> None:
    """For a rollback: an earlier turn's, as their players left them."""
    for row in battles_of(db, campaign, turn):
        db.add(BattleRow.model_validate(row.model_dump() | {"turn": campaign.turn, "ending": None}))
    _relieve_the_gone(db, campaign, turn)


def resume_battles(db: Session, campaign: Campaign) -> None:
    """A fight that comes about just as it did before a rollback keeps the rounds played in it."""
    now = head(db, campaign)
    if now.phase != BATTLES or (turn := last_go(db, now)) is None:
        return
    earlier = {row.country: row.content for row in battles_of(db, campaign, turn)}
    for row in battles_of(db, campaign, campaign.turn):
        old = earlier.get(row.country, {})
        same_seed = old.get("seed") == row.content["seed"]
        if same_seed and Battle.model_validate(old).brief == battle_in(row).brief:
            row.content = old | {"terms": row.content["terms"]}
    _relieve_the_gone(db, campaign, turn)


def _relieve_the_gone(db: Session, campaign: Campaign, turn: int) -> None:
    for seat in seats_of(db, campaign):
        if seat.bot and seat.vacated_turn > turn:
            relieve(db, campaign, seat.number)


@contextmanager
def commanding(
    db: Session, campaign: Campaign, turn: int, seat: SeatNumber, country: int
) -> Iterator[tuple[Battle, list[Side]]]:
    """One transaction on a battle. It also gives the sides that the bot plays."""
    with lock_turn(db, campaign, turn):
        row = next((r for r in battles_of(db, campaign, turn, seat) if r.country == country), None)
        if row is None:
            raise StalePhase
        battle, enemy = battle_in(row), ALIEN if seat == country else country
        foe, week = (
            next(s for s in seats_of(db, campaign) if s.number == enemy),
            head(db, campaign).week,
        )
        bots = [enemy] if foe.bot or is_excused(campaign, foe, week) else []
        before = battle.round
        yield battle, [side_of(each) for each in bots]
        row.content = battle.model_dump(mode="json")
        if battle.round > before:
            text = "A round of your battle has been played."
            notify(db, campaign, [enemy], Notice(topics.BATTLE, "your battle", text))


def uncompared(db: Session) -> list[int]:
    """The campaigns that have a battle whose comparisons are still to be fought."""
    open_now = (col(Campaign.id) == BattleRow.campaign_id) & (Campaign.turn == BattleRow.turn)
    found = select(Campaign.id).join(BattleRow, open_now).distinct()
    return list(db.exec(found.where(col(BattleRow.comparisons).is_(None))))


def fight_comparisons(db: Session, campaign: Campaign) -> None:
    """They take seconds, so no transaction is open meanwhile. Whoever fights them gets the same."""
    for row in battles_of(db, campaign, campaign.turn):
        if row.comparisons is None:
            battle, key = battle_in(row), row.model_dump(include={"campaign_id", "turn", "country"})
            commit_aside(db)
            margins = comparisons(battle.system, battle.brief, battle.seed)
            db.exec(update(BattleRow).filter_by(**key).values(comparisons=margins))
            commit_aside(db)


def finish_battles(rows: list[BattleRow]) -> tuple[dict[int, Battle], Played]:
    """Each as autoplay would finish it, by country, and its result. Nothing is stored."""
    endings, results = {}, {}
    for row in rows:
        endings[row.country] = battle = finished(battle_in(row))
        margins = row.comparisons or comparisons(battle.system, battle.brief, battle.seed)
        results[row.country, row.craft] = result_of(battle, margins)
    return endings, results


def close_battles(db: Session, campaign: Campaign, endings: dict[int, Battle]) -> None:
    for row in battles_of(db, campaign, campaign.turn) if endings else []:
        if not row.content["over"]:
            row.ending = endings[row.country].model_dump(mode="json")
