"""All that one country has and knows, from its desk alone."""

from pydantic import Field

from app.engine.desk import Desk
from app.engine.formulas import money
from app.engine.formulas.force import aim_price
from app.engine.rules.going_public import pressure
from app.engine.sheets import barred
from app.web.api.answers.accounts import Forecast, LedgerEntry, OwnCountry, own_country_of
from app.web.api.answers.base import Answer, Number, is_none
from app.web.api.answers.catalogue import AnyKind, Blueprint, blueprints_of, catalogue_of
from app.web.api.answers.contacts import Adaptation, Contact, Dossier, Encounter, contacts_of
from app.web.api.answers.forces import Base, Gear, Recruit, Squad, Team, Vehicle, bases_of
from app.web.api.answers.goals import Goal, Mothership, errand_of, mothership_of, objective_of
from app.web.api.answers.operations import (
    Aim,
    Bribe,
    KnownBase,
    Leverage,
    LeverageOption,
    Operation,
    Sortie,
    Standing,
    Threat,
    standing_of,
)
from app.web.api.answers.troopers import Locker, Trooper, lockers_of
from app.web.api.answers.work import Job, Study, Topic, topics_of
from app.web.api.answers.world import Call, Deal, Dilemma, deals_of, dilemmas_of


class Nation(Answer):
    """It has troopers and lockers only in a campaign with a tactical system."""

    country: OwnCountry
    forecast: Forecast
    ledger: list[LedgerEntry]
    bases: list[Base]
    squads: list[Squad]
    recruits: list[Recruit]
    teams: list[Team]
    vehicles: list[Vehicle]
    gear: list[Gear]
    contacts: list[Contact]
    species: list[Encounter]
    captives: list[str]
    adaptations: list[Adaptation]
    aims: dict[str, Aim]
    hints: list[str]
    bribe: Bribe | None
    sharing: list[int]
    dilemmas: list[Dilemma]
    deals: list[Deal]
    calls: list[Call]
    dossiers: list[Dossier]
    sorties: list[Sortie]
    operations: list[Operation]
    topics: list[Topic]
    research: list[Study]
    jobs: list[Job]
    catalogue: dict[str, AnyKind]
    blueprints: dict[str, Blueprint]
    effects: dict[str, Number]
    leverages: list[Leverage]
    leverage_options: list[LeverageOption]
    standing: Standing
    objective: Goal
    allegiance: str
    errand: Goal | None
    pressure: int
    barred: str | None
    threats: list[Threat]
    targets: list[KnownBase]
    mothership: Mothership | None
    troopers: list[Trooper] | None = Field(exclude_if=is_none)
    lockers: list[Locker] | None = Field(exclude_if=is_none)


def nation_of(desk: Desk) -> Nation:
    nation, board = desk.nation, desk.board
    return Nation(
        country=own_country_of(desk),
        forecast=Forecast.of(money.forecast(desk)),
        ledger=LedgerEntry.each(nation.ledger),
        bases=bases_of(desk),
        squads=Squad.each(squad for squad in nation.squads if squad.delivered),
        recruits=Recruit.each(squad for squad in nation.squads if not squad.delivered),
        teams=Team.each(nation.teams),
        vehicles=Vehicle.each(nation.vehicles),
        gear=Gear.each(nation.gear),
        contacts=contacts_of(desk),
        species=Encounter.each(nation.encounters),
        captives=nation.captives,
        adaptations=Adaptation.each(nation.adaptations),
        aims={k: Aim.of(aim, fm=aim_price(desk, aim)) for k, aim in desk.catalogue.aims.items()},
        hints=nation.hints,
        bribe=Bribe.of(nation.bribe) if nation.bribe else None,
        sharing=nation.sharing,
        dilemmas=dilemmas_of(desk),
        deals=deals_of(desk),
        calls=Call.each(nation.calls),
        dossiers=Dossier.each(nation.dossiers),
        sorties=Sortie.each(nation.sorties),
        operations=Operation.each(nation.operations),
        topics=topics_of(desk),
        research=Study.each(nation.studies),
        jobs=Job.each(nation.jobs),
        catalogue=catalogue_of(desk),
        blueprints=blueprints_of(desk),
        effects={str(name): amount for name, amount in desk.catalogue.effects.items()},
        leverages=Leverage.each(nation.leverages),
        leverage_options=LeverageOption.each(nation.leverage_options),
        standing=standing_of(desk),
        objective=objective_of(desk),
        allegiance=nation.allegiance,
        errand=errand_of(desk),
        pressure=0 if board.hot else pressure(desk),
        barred=barred(desk),
        threats=Threat.each(nation.threats),
        targets=KnownBase.each(nation.targets),
        mothership=mothership_of(desk),
        troopers=Trooper.each(nation.troopers) if board.tactics else None,
        lockers=lockers_of(desk) if board.tactics else None,
    )
