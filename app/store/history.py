"""A seat's own figures as each week opened."""

from sqlmodel import Session, col, select

from app.engine.seats import ALIEN, Seat
from app.engine.state.board import REACTIONS
from app.store.tables import Checkpoint
from app.store.world_tables import HiveRow, NationRow


def load_history(db: Session, until: Checkpoint, seat: Seat) -> dict[str, list[float]]:
    """Each figure's label, and its value week by week from the first."""
    table: type[HiveRow | NationRow] = HiveRow if seat == ALIEN else NationRow
    labels = {"funds": "Funds", "morale": "Morale", "population": "Population"}
    if seat == ALIEN:
        labels = {"ap": "Action points"}
    found = select(Checkpoint.week, Checkpoint.phase, *(getattr(table, name) for name in labels))
    found = found.join(table).where(
        table.seat == seat,
        Checkpoint.campaign_id == until.campaign_id,
        Checkpoint.id <= until.id,
        Checkpoint.phase != REACTIONS,
    )
    rows = db.connection().execute(found.order_by(col(Checkpoint.id)))
    weeks = {(row.week, row.phase): row for row in rows}  # an amendment replaces what it amends
    return {label: [getattr(row, name) for row in weeks.values()] for name, label in labels.items()}


def week_turns(db: Session, campaign_id: int) -> dict[int, int]:
    """The last turn of each week."""
    found = select(Checkpoint.week, Checkpoint.turn).where(Checkpoint.campaign_id == campaign_id)
    return dict(db.exec(found.order_by(col(Checkpoint.id))).all())
