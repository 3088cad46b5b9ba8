"""Store only the seats that change, each with one JSON column; keep outages and receipts"""

import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

States = dict[int, dict[str, Any]]  # by seat

EVERYONE, GM, ALIEN = -2, -1, 0
CHECKPOINTS_AT_ONCE = 10

# Format 2 had a table for a seat's own fields, and one for each list in its state.
OWN_FIELDS = ["nation", "hive", "secrets"]
LISTS = {
    EVERYONE: {"country": "countries", "conquest": "conquests"},
    GM: {
        "track": "tracks",
        "research_cost": "costs",
        "research_progress": "progress",
        "swing": "swings",
        "strike": "strikes",
        "fixed_die": "fixed",
    },
    ALIEN: {
        "craft": "craft",
        "known_base": "found",
        "reading": "readings",
        "pact": "pacts",
        "gift": "gifts",
    },
}
NATION_LISTS = {
    "base": "bases",
    "facility": "facilities",
    "squad": "squads",
    "team": "teams",
    "vehicle": "vehicles",
    "gear": "gear",
    "contact": "contacts",
    "encounter": "encounters",
    "dossier": "dossiers",
    "sortie": "sorties",
    "operation": "operations",
    "lead": "leads",
    "study": "studies",
    "job": "jobs",
    "leverage": "leverages",
    "leverage_option": "leverage_options",
    "ledger_entry": "ledger",
    "standing_patrol": "standing_patrols",
    "shipment": "shipments",
    "threat": "threats",
    "known_base": "targets",
    "trooper": "troopers",
    "locker": "lockers",
}
WORLD_TABLES = sorted({*OWN_FIELDS, *NATION_LISTS}.union(*LISTS.values()))
STILL_TABLES = {"country": "countries", "base": "bases", "squad": "squads", "lead": "leads"}

TOPICS = {  # by a notice's subject; any other is a new phase's
    "A new message": "message",
    "A new report": "report",
    "News for everyone": "news",
    "a new deadline": "deadline",
    "no more deadlines": "deadline",
    "orders are due": "reminder",
    "your orders are due": "reminder",
    "a turn has failed": "failure",
    "your battle": "battle",
    "this channel is connected": "connection",
}


def upgrade() -> None:
    _store_changed_seats()
    _trim_world_tables()
    _rename_lead()
    _rename_tally()
    _gather_destinations()
    _queue_by_destination()
    _prepare_push_and_mentions()
    op.alter_column("campaign", "edition", new_column_name="cache_key")
    _keep_outages()
    _seat_hosts_and_deputies()
    _keep_absences()
    _time_live_play()
    op.add_column(
        "seat", sa.Column("vacated_turn", sa.Integer(), nullable=False, server_default="0")
    )
    op.add_column(
        "password_reset",
        sa.Column("mailed", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.add_column(
        "checkpoint",
        sa.Column("one_deadline", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.add_column("claim", sa.Column("position", sa.String()))
    op.add_column("sheet", sa.Column("cleared", sa.JSON()))
    op.add_column("report", sa.Column("facts", sa.JSON()))
    op.create_index("ix_report_unread", "report", ["campaign_id", "seat", "id", "checkpoint_id"])
    op.create_table(
        "receipt",
        sa.Column("digest", sa.String(), primary_key=True),
        sa.Column("url", sa.String()),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False, index=True),
    )


def _store_changed_seats() -> None:
    seat_state = op.create_table(
        "seat_state",
        sa.Column("campaign_id", sa.Integer(), sa.ForeignKey("campaign.id"), nullable=False),
        sa.Column("checkpoint_id", sa.Integer(), sa.ForeignKey("checkpoint.id"), primary_key=True),
        sa.Column("seat", sa.Integer(), primary_key=True),
        sa.Column("state", sa.JSON(), nullable=False),
        sa.Index(None, "campaign_id", "seat", "checkpoint_id"),
    )
    db, old = op.get_bind(), sa.MetaData()
    old.reflect(db, only=WORLD_TABLES)
    for campaign in db.scalars(sa.text("SELECT id FROM campaign")).all():
        before: States = {}
        for checkpoint, states in _worlds(old, campaign):
            _split_secrets(states)
            key = {"campaign_id": campaign, "checkpoint_id": checkpoint}
            changed = [seat for seat in states if states[seat] != before.get(seat)]
            rows = [key | {"seat": seat, "state": _untabled(states[seat])} for seat in changed]
            op.bulk_insert(seat_state, rows)
            before = states


def _worlds(old: sa.MetaData, campaign: int) -> Iterator[tuple[int, States]]:
    """Each checkpoint's, oldest first. Only a few are in memory at a time."""
    own = sa.text("SELECT id FROM checkpoint WHERE campaign_id = :campaign ORDER BY id")
    ids = op.get_bind().scalars(own, {"campaign": campaign}).all()
    for start in range(0, len(ids), CHECKPOINTS_AT_ONCE):
        yield from _read(old, ids[start : start + CHECKPOINTS_AT_ONCE]).items()


def _read(old: sa.MetaData, checkpoints: Sequence[int]) -> dict[int, States]:
    worlds: dict[int, States] = {id: defaultdict(dict) for id in checkpoints}
    for name in WORLD_TABLES:
        table = old.tables[name]
        found = table.select().where(table.c.checkpoint_id.in_(checkpoints))
        for row in op.get_bind().execute(found.order_by(table.c.position)).mappings():
            fields = {str(column): value for column, value in row.items() if column != "position"}
            seat = fields.pop("seat")
            state = worlds[fields.pop("checkpoint_id")][seat]
            lists = LISTS.get(seat, NATION_LISTS)
            if not state:
                state.update({each: [] for each in lists.values()})
            if name in OWN_FIELDS:
                state.update(fields)
            else:
                state[lists[name]].append(fields)
    return worlds


def _split_secrets(states: States) -> None:
    """Each country's tracks and progress go under a number of their own. The order stays."""
    for name in ("tracks", "progress"):
        items = states[GM][name]
        for country in [seat for seat in states if seat > ALIEN]:
            states[-1000 - country][name] = [item for item in items if item["country"] == country]
        states[GM][name] = [item["country"] for item in items]


def _untabled(state: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in state.items() if name not in STILL_TABLES.values()}


def _trim_world_tables() -> None:
    """A table that stays keeps its rows only where their seat was stored."""
    for table in WORLD_TABLES:
        if table not in STILL_TABLES:
            op.drop_table(table)
            continue
        same = f"stored.checkpoint_id = {table}.checkpoint_id AND stored.seat = {table}.seat"
        op.execute(
            f"DELETE FROM {table} WHERE NOT EXISTS (SELECT 1 FROM seat_state stored WHERE {same})"
        )
        op.add_column(table, sa.Column("extra", sa.JSON(), nullable=False, server_default="{}"))


def _rename_lead() -> None:
    _replace(
        "lead",
        "research",
        sa.Column("checkpoint_id", sa.Integer(), sa.ForeignKey("checkpoint.id"), primary_key=True),
        sa.Column("seat", sa.Integer(), primary_key=True),
        sa.Column("position", sa.Integer(), primary_key=True),
        sa.Column("topic", sa.String(), nullable=False),
        sa.Column("progress", sa.String(), nullable=False),
        sa.Column("done", sa.Boolean(), nullable=False),
        sa.Column("extra", sa.JSON(), nullable=False),
    )


def _rename_tally() -> None:
    _replace(
        "tally",
        "rate_limit_counter",
        sa.Column("digest", sa.String(), primary_key=True),
        sa.Column("count", sa.Integer(), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False, index=True),
    )


def _gather_destinations() -> None:
    """Mail addresses and webhooks. No address has been confirmed yet."""
    destination = op.create_table(
        "destination",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("account_id", sa.Integer(), sa.ForeignKey("account.id"), index=True),
        sa.Column("campaign_id", sa.Integer(), sa.ForeignKey("campaign.id"), unique=True),
        sa.Column("address", sa.String(), nullable=False),
        sa.Column("refusal", sa.String()),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True)),
        sa.Column("confirmed", sa.Boolean(), nullable=False),
        sa.Column("confirm_digest", sa.String(), unique=True),
        sa.Column("stop_key", sa.String(), unique=True),
        sa.Column("browser_key", sa.String()),
        sa.Column("browser_secret", sa.String()),
        sa.Column("sign_in_digest", sa.String(), index=True),
        sqlite_autoincrement=True,
    )
    db, add = op.get_bind(), destination.insert().values(created_at=datetime.now(UTC), failures=0)
    mail, channel = add.values(kind="mail", confirmed=False), add.values(kind="channel")
    for id, email in db.execute(sa.text("SELECT id, email FROM account WHERE email <> ''")).all():
        db.execute(mail.values(account_id=id, address=email, stop_key=secrets.token_urlsafe(18)))
    for id, url in db.execute(sa.text("SELECT campaign_id, url FROM webhook")).all():
        db.execute(channel.values(campaign_id=id, address=url, confirmed=True))
    op.drop_table("webhook")
    op.drop_column("account", "email")


def _queue_by_destination() -> None:
    """Each address is asked once to confirm. Its notices wait for that."""
    notification = op.create_table(
        "notification",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("destination_id", sa.Integer(), _to_destination(), nullable=False, index=True),
        sa.Column("campaign_id", sa.Integer(), sa.ForeignKey("campaign.id")),
        sa.Column("topic", sa.String(), nullable=False),
        sa.Column("subject", sa.String(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("news", sa.JSON(), nullable=False),
        sa.Column("players", sa.JSON(), nullable=False),
        sa.Column("turn", sa.Integer()),
        sa.Column("deadline", sa.DateTime(timezone=True)),
        sqlite_autoincrement=True,
    )
    db, add = op.get_bind(), notification.insert().values(news=[], players=[])
    ask = add.values(topic="confirm", subject="confirm your address", text="")
    for id in db.scalars(sa.text("SELECT id FROM destination WHERE kind = 'mail'")).all():
        db.execute(ask.values(destination_id=id, created_at=datetime.now(UTC)))
    for notice in _waiting_notices():
        db.execute(add.values(notice))
    op.drop_table("notice")


def _to_destination() -> sa.ForeignKey:
    return sa.ForeignKey("destination.id", ondelete="CASCADE")


def _waiting_notices() -> Iterator[dict[str, Any]]:
    """A reminder whose deadline has since moved gets none, and so is never sent."""
    found = sa.text(
        "SELECT n.created_at, d.id AS destination_id, n.campaign_id, n.subject, n.text, c.turn,"
        " s.deadline, s.reminded FROM notice n JOIN checkpoint c ON c.id = n.checkpoint_id"
        " JOIN destination d ON d.account_id = n.account_id"
        " OR (n.account_id IS NULL AND d.campaign_id = n.campaign_id)"
        " LEFT JOIN schedule s ON s.campaign_id = n.campaign_id ORDER BY n.id"
    ).columns(created_at=sa.DateTime(timezone=True), deadline=sa.DateTime(timezone=True))
    for row in op.get_bind().execute(found).mappings().all():
        notice = {str(name): value for name, value in row.items()}
        topic, reminded = TOPICS.get(notice["subject"], "phase"), notice.pop("reminded")
        if topic != "deadline" and not (topic == "reminder" and reminded):
            notice["deadline"] = None
        yield notice | {"topic": topic} | _split_news(topic, notice["text"])


def _split_news(topic: str, text: str) -> dict[str, Any]:
    if topic == "news":
        return {"text": "", "news": [text]}
    if topic != "phase":
        return {}
    lines = text.split("\n")
    own = 2 if lines[1:] and lines[1].startswith("This phase ends") else 1
    return {"text": "\n".join(lines[:own]), "news": lines[own:]}


def _prepare_push_and_mentions() -> None:
    op.add_column("account", sa.Column("discord_id", sa.String()))
    op.add_column("account", sa.Column("slack_id", sa.String()))
    op.create_table(
        "told_of_talk",
        sa.Column("destination_id", sa.Integer(), _to_destination(), primary_key=True),
        sa.Column("campaign_id", sa.Integer(), sa.ForeignKey("campaign.id"), primary_key=True),
    )
    op.create_table(
        "push_key",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("pem", sa.String(), nullable=False),
    )


def _replace(old: str, new: str, *columns: sa.Column[Any]) -> None:
    """A renamed table would keep its old name in its keys, indexes and sequence."""
    op.create_table(new, *columns)
    names = ", ".join(column.name for column in columns)
    op.execute(f"INSERT INTO {new} ({names}) SELECT {names} FROM {old}")
    op.drop_table(old)


def _keep_outages() -> None:
    op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("at", sa.DateTime(timezone=True)),
        sa.Column("probed_at", sa.DateTime(timezone=True)),
    )
    op.execute("INSERT INTO heartbeat (id) VALUES (1)")
    with op.batch_alter_table("schedule") as schedule:
        schedule.add_column(sa.Column("extended_to", sa.DateTime(timezone=True)))
        schedule.add_column(sa.Column("down_since", sa.DateTime(timezone=True)))
        schedule.drop_column("forgiven")
    op.execute("UPDATE schedule SET extended_to = deadline")  # any of them may be an extension


def _add(table: str, name: str, kind: Any, default: Any) -> None:
    op.add_column(table, sa.Column(name, kind, nullable=False, server_default=default))


def _seat_hosts_and_deputies() -> None:
    """The player of a solo war, which has the bot in the GM's seat, is its host."""
    _add("account", "disabled", sa.Boolean(), sa.false())
    op.add_column("skirmish", sa.Column("host", sa.String()))
    _add("account", "taught", sa.Boolean(), sa.false())
    op.add_column("account", sa.Column("owner_reset_at", sa.DateTime(timezone=True)))
    _add("invitation", "purpose", sa.String(), "seat")
    _add("seat", "host", sa.Boolean(), sa.false())
    solo = f"SELECT campaign_id FROM seat WHERE number = {GM} AND bot"
    op.execute(f"UPDATE seat SET host = true WHERE NOT bot AND campaign_id IN ({solo})")
    with op.batch_alter_table("seat") as seat:
        seat.add_column(sa.Column("deputy_id", sa.Integer()))
        seat.create_foreign_key("fk_seat_deputy_id", "account", ["deputy_id"], ["id"])
        seat.create_index("ix_seat_deputy_id", ["deputy_id"])
    op.create_table(
        "former_desk",
        sa.Column("seat_id", sa.Integer(), sa.ForeignKey("seat.id"), primary_key=True),
        sa.Column("account_id", sa.Integer(), sa.ForeignKey("account.id"), primary_key=True),
    )
    op.create_table(
        "proposal",
        sa.Column("campaign_id", sa.Integer(), sa.ForeignKey("campaign.id"), primary_key=True),
        sa.Column("seat", sa.Integer(), primary_key=True),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("reason", sa.String(), nullable=False),
        sa.Column("answered", sa.JSON(), nullable=False),
    )


def _keep_absences() -> None:
    """The caretaker stays off until a campaign's GM chooses it."""
    _add("campaign", "caretaker", sa.Boolean(), sa.false())
    _add("seat", "heard_week", sa.Integer(), "0")
    _add("seat", "extensions", sa.Integer(), "0")
    op.add_column("seat", sa.Column("away_until", sa.DateTime(timezone=True)))
    op.add_column("seat", sa.Column("cared_for_from", sa.Integer()))
    op.execute(
        "UPDATE seat SET heard_week = (SELECT coalesce(max(c.week), 0) FROM sheet s"
        " JOIN checkpoint c ON c.campaign_id = s.campaign_id AND c.turn = s.turn"
        " WHERE s.campaign_id = seat.campaign_id AND s.seat = seat.number"
        " AND s.author IN ('player', 'bot'))"
    )


def _time_live_play() -> None:
    _add("campaign", "revision", sa.Integer(), "0")
    for phase, minutes in ("orders", "10"), ("reactions", "5"), ("battles", "20"):
        _add("schedule", f"{phase}_minutes", sa.Integer(), minutes)
