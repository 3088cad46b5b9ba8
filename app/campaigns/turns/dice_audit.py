"""Proof that the dice were honest: a seal from the start, and every secret and roll at the end."""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import BaseModel, Field, PositiveInt
from sqlmodel import Session, col, select

from app.campaigns.turns.battles import battle_in
from app.engine.dice import battle_seed, roll, seal
from app.engine.seats import GM
from app.store.tables.battles import BattleRow
from app.store.tables.campaigns import Campaign, Checkpoint, RollRow
from app.store.tables.world import SeatState
from app.tactical.dice import round_dice


class AuditedRoll(BaseModel):
    key: str
    sides: int = Field(ge=1)
    value: int
    note: str
    fixed: bool
    undone: bool


class AuditedRound(BaseModel):
    key: str  # its battle's
    round: int
    rolls: list[tuple[PositiveInt, int]]  # each die's sides and face, in order


class AuditedDice(BaseModel):
    seal: str
    secret: str = Field(pattern=r"^[0-9a-f]{64}$")
    rolls: list[AuditedRoll] = []
    battles: list[AuditedRound] = []


class Audit(BaseModel):
    version: int = Field(default=1, ge=1, le=1)
    campaign: str
    dice: list[AuditedDice]  # a rollback may have brought fresh ones


def seals_of(db: Session, campaign: Campaign) -> list[str]:
    found = select(Checkpoint.seal).filter_by(campaign_id=campaign.id).order_by(col(Checkpoint.id))
    return list(dict.fromkeys(db.exec(found)))


def audit_of(db: Session, campaign: Campaign) -> Audit:
    own, order = Checkpoint.campaign_id == campaign.id, col(Checkpoint.id)
    secrets = select(Checkpoint.seal, col(SeatState.state)["dice"].as_string()).join(SeatState)
    secrets = secrets.where(own, SeatState.seat == GM).order_by(order)
    dice = {mark: AuditedDice(seal=mark, secret=secret) for mark, secret in db.exec(secrets)}
    rolls = select(RollRow, Checkpoint.seal, Checkpoint.undone).join(Checkpoint).where(own)
    for row, mark, undone in db.exec(rolls.order_by(order, col(RollRow.position))):
        dice[mark].rolls.append(AuditedRoll.model_validate(dict(row) | {"undone": undone}))
    for mark, played in _rounds(db, campaign):
        if played not in dice[mark].battles:  # a rollback copies a battle
            dice[mark].battles.append(played)
    return Audit(campaign=campaign.name, dice=list(dice.values()))


def _rounds(db: Session, campaign: Campaign) -> Iterator[tuple[str, AuditedRound]]:
    """Each with the seal of its turn. A round that was played before dice were kept has none."""
    turns = select(Checkpoint.turn, Checkpoint.seal).filter_by(campaign_id=campaign.id)
    seals = dict(db.exec(turns).all())
    battles = select(BattleRow).filter_by(campaign_id=campaign.id)
    for row in db.exec(battles.order_by(col(BattleRow.turn), col(BattleRow.country))):
        if (battle := battle_in(row)).terms:
            for round, rolls in battle.rolls.items():
                yield seals[row.turn], AuditedRound(key=battle.terms.key, round=round, rolls=rolls)


@dataclass(frozen=True)
class Verdict:
    rolls: int
    battle_rolls: int
    fixed: list[str]  # by the GM, openly
    faults: list[str]


def verify(audit: Audit) -> Verdict:
    faults, fixed = [], []
    for dice in audit.dice:
        if seal(dice.secret) != dice.seal:
            faults.append(f"The secret does not match the seal {dice.seal}.")
        for each in dice.rolls:
            honest = roll(dice.secret, each.key, each.sides)
            shown = each.value if 1 <= each.value <= each.sides else "a result beyond any face"
            words = f"{each.key}: {shown} on a d{each.sides}, where the dice gave {honest}"
            if each.fixed:
                fixed.append(words + " (since rolled back)" * each.undone)
            elif each.value != honest:
                faults.append(words)
        faults += [fault for each in dice.battles for fault in _false_in(dice.secret, each)]
    in_battles = sum(len(each.rolls) for dice in audit.dice for each in dice.battles)
    return Verdict(sum(len(dice.rolls) for dice in audit.dice), in_battles, fixed, faults)


def _false_in(secret: str, played: AuditedRound) -> Iterator[str]:
    dice = round_dice(battle_seed(secret, played.key), played.round)
    for number, (sides, face) in enumerate(played.rolls, 1):
        if (honest := dice.roll(sides)) != face:
            which = f"{played.key}, round {played.round}, die {number}"
            yield f"{which}: {face} on a d{sides}, where the dice gave {honest}"
