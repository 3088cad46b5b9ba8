"""One table for each model of the world. Each inherits its columns, so fields are declared once."""

from sqlalchemy import JSON
from sqlmodel import Field, SQLModel

from app.basics.hexes import Hex
from app.engine.state import affairs, board, hive, nation, secrets, things
from app.tactical import troopers


class Row(SQLModel):
    checkpoint_id: int = Field(foreign_key="checkpoint.id", primary_key=True)
    seat: int = Field(primary_key=True)  # whose it is: the board is everyone's, secrets the GM's
    position: int = Field(primary_key=True)


class CountryRow(Row, board.Country, table=True):
    __tablename__ = "country"


class ConquestRow(Row, board.Conquest, table=True):
    __tablename__ = "conquest"


class NationRow(Row, nation.NationState, table=True):
    __tablename__ = "nation"
    issued: dict[str, int] = Field(sa_type=JSON)
    drop_order: list[str] = Field(sa_type=JSON)
    sharing: list[int] = Field(sa_type=JSON)


class BaseRow(Row, things.Base, table=True):
    __tablename__ = "base"


class FacilityRow(Row, things.Facility, table=True):
    __tablename__ = "facility"


class SquadRow(Row, things.Squad, table=True):
    __tablename__ = "squad"


class TeamRow(Row, things.Team, table=True):
    __tablename__ = "team"


class VehicleRow(Row, things.Vehicle, table=True):
    __tablename__ = "vehicle"


class GearRow(Row, things.Gear, table=True):
    __tablename__ = "gear"


class ContactRow(Row, affairs.Contact, table=True):
    __tablename__ = "contact"
    forwarded: list[int] = Field(sa_type=JSON)


class EncounterRow(Row, affairs.Encounter, table=True):
    __tablename__ = "encounter"


class DossierRow(Row, affairs.Dossier, table=True):
    __tablename__ = "dossier"


class SortieRow(Row, affairs.Sortie, table=True):
    __tablename__ = "sortie"


class OperationRow(Row, affairs.Operation, table=True):
    __tablename__ = "operation"
    leverage: dict[str, int] = Field(sa_type=JSON)


class LeadRow(Row, affairs.Lead, table=True):
    __tablename__ = "lead"


class StudyRow(Row, affairs.Study, table=True):
    __tablename__ = "study"


class JobRow(Row, affairs.Job, table=True):
    __tablename__ = "job"


class LeverageRow(Row, affairs.Leverage, table=True):
    __tablename__ = "leverage"


class LeverageOptionRow(Row, affairs.LeverageOption, table=True):
    __tablename__ = "leverage_option"


class EntryRow(Row, affairs.Entry, table=True):
    __tablename__ = "ledger_entry"


class StandingPatrolRow(Row, affairs.StandingPatrol, table=True):
    __tablename__ = "standing_patrol"


class ShipmentRow(Row, affairs.Shipment, table=True):
    __tablename__ = "shipment"


class ThreatRow(Row, affairs.Threat, table=True):
    __tablename__ = "threat"


class KnownBaseRow(Row, affairs.KnownBase, table=True):
    __tablename__ = "known_base"


class TrooperRow(Row, troopers.Trooper, table=True):
    __tablename__ = "trooper"
    edges: list[str] = Field(sa_type=JSON)
    gear: list[str] = Field(sa_type=JSON)
    tallies: dict[str, int] = Field(sa_type=JSON)


class LockerRow(Row, troopers.Locker, table=True):
    __tablename__ = "locker"
    depot: list[str] = Field(sa_type=JSON)


class HiveRow(Row, hive.HiveState, table=True):
    __tablename__ = "hive"


class CraftRow(Row, hive.Craft, table=True):
    __tablename__ = "craft"
    route: list[Hex] = Field(sa_type=JSON)
    trail: list[Hex] = Field(sa_type=JSON)


class ReadingRow(Row, hive.Reading, table=True):
    __tablename__ = "reading"


class PactRow(Row, hive.Pact, table=True):
    __tablename__ = "pact"


class GiftRow(Row, hive.Gift, table=True):
    __tablename__ = "gift"


class SecretsRow(Row, secrets.SecretsState, table=True):
    __tablename__ = "secrets"


class TrackRow(Row, secrets.Track, table=True):
    __tablename__ = "track"


class CostRow(Row, secrets.Cost, table=True):
    __tablename__ = "research_cost"


class ProgressRow(Row, secrets.Progress, table=True):
    __tablename__ = "research_progress"


class SwingRow(Row, secrets.Swing, table=True):
    __tablename__ = "swing"


class StrikeRow(Row, secrets.Strike, table=True):
    __tablename__ = "strike"


class FixedDieRow(Row, secrets.FixedDie, table=True):
    __tablename__ = "fixed_die"
