"""The half of a ruleset that every seat may read."""

from typing import Annotated, Literal

from pydantic import Field

from app.common.figures import (
    Amount,
    Count,
    Duration,
    Factor,
    Hexes,
    Key,
    Label,
    Modifier,
    Percent,
    Positive,
    RulesModel,
    Rus,
    Share,
    Weeks,
)
from app.engine.ruleset.kinds import FacilityKind, GearKind, SquadKind, TeamKind, VehicleKind
from app.engine.ruleset.world import DealRules, DilemmaRules, PaperRules, ScoreRules
from app.tactical.systems import Sections


class Style(RulesModel):
    label: Label
    income: Rus
    infantry_price: Rus
    xp: Count = 1
    science_bonus: Count = 0
    build_bonus: Count = 0
    recuperation_cut: Weeks = 0
    multiplier_cut: Factor = 0
    hiring_penalty: bool = True
    home_bonus: bool = False


class Economy(RulesModel):
    month: Duration
    morale_step: Positive
    morale_bonus: Rus
    resale: Share
    salvage_price: Rus
    build_points_per_ru: Positive
    delivery_weeks: Duration
    drop_order: list[Key]


class Construction(RulesModel):
    weeks: Duration
    dismantle_weeks: Duration
    refund: Share
    upkeep: Share


class Start(RulesModel):
    funds: Rus
    kit: dict[Key, Annotated[int, Field(ge=0, le=50)]]
    callsigns: Annotated[list[Label], Field(min_length=1)]


class Terrain(RulesModel):
    label: Label
    rough: bool = False


class Size(RulesModel):
    label: Label
    hexes: Annotated[int, Field(ge=7, le=100)]
    morale_swing: Factor = 1


class Territory(RulesModel):
    total: Positive
    capital: Positive
    city: Positive
    cities: Count


class Radar(RulesModel):
    own_hex: Count
    nearby: Count
    reach: Hexes


class AirResult(RulesModel):
    aircraft: Literal["unharmed", "damaged", "downed", "destroyed"] = "unharmed"
    repair: Weeks = 0
    craft: Literal["missed", "damaged", "crashed", "killed"] = "missed"


class Posture(RulesModel):
    label: Label
    results: Annotated[list[AirResult], Field(min_length=5, max_length=5)]


class Air(RulesModel):
    patrol_rating: Count
    patrol_radius: Hexes
    reaction_radius: Hexes
    longest_flight: Hexes
    refuel_after: Hexes
    gets_down: Count
    hits_to_crash: Positive
    support_posture: Key
    support_risk: Count
    postures: dict[Key, Posture]


class GroundResult(RulesModel):
    label: Label
    up_to: Modifier | None = None  # None on the last row alone
    verdict: Literal["defeat", "stalemate", "win"]
    wiped_out: bool = False
    recuperation: Weeks = 0
    levels_lost: Count = 0
    xp: Count = 0
    loot: Share = 0
    morale_per_squad: Count = 0
    damage: Factor = 1
    base_loses: Literal["nothing", "facility", "all"] = "nothing"
    leverage: bool = False
    rally: bool = False


class Ground(RulesModel):
    night_fm: Count
    best_of_the_best_fm: Count
    last_hope_fm: Modifier
    top_level: Positive
    level_loss_weeks: Positive
    least_recuperation: Weeks
    recuperating_raw: Share
    spots_transport: Count
    wreck_weeks: Weeks
    squadron_tanks: Positive
    squadron_range: Hexes
    squadron_loot: Share
    results: Annotated[list[GroundResult], Field(min_length=2, max_length=30)]


class Morale(RulesModel):
    shot_down: Amount
    looted: Amount
    unseen_craft: Amount
    unseen_hexes: Positive
    unanswered_craft: Amount
    desperate: Percent
    overflow_step: Positive
    neighbour_missions: Positive
    neighbour_loss: Amount
    neighbour_win: Amount
    neighbour_thanks: Rus


class Population(RulesModel):
    high: Percent
    team_bonus: Count
    monthly_growth: Amount
    hiring_penalty: Amount
    hiring_recovery: Amount


class LeverageRules(RulesModel):
    fm: Count
    most_per_fight: Positive
    mission_endurance: Count
    species_endurance: Count
    light_endurance: Count


class HotWar(RulesModel):
    income: Rus
    morale_gain: Factor
    morale_damage: Factor
    panic_damage: Factor
    panic_weeks: Weeks
    pressure: Percent
    military_base: list[Key]
    hunt_finds: Percent
    exposure: Percent
    gambit_fm: Count
    gambit_population: Amount


class Length(RulesModel):
    """What a length tells the site. Without the section, a ruleset is of the full war."""

    key: Literal["evening", "season", "full"] = "full"
    public_from: Duration = 13  # a new campaign's, unless its GM chooses another week
    one_deadline: bool = False  # likewise


class PublicRules(RulesModel):
    length: Length = Length()
    styles: Annotated[dict[Key, Style], Field(min_length=1)]
    economy: Economy
    construction: Construction
    start: Start
    squads: dict[Key, SquadKind]
    teams: dict[Key, TeamKind]
    vehicles: dict[Key, VehicleKind]
    gear: dict[Key, GearKind]
    facilities: dict[Key, FacilityKind]
    terrain: dict[Key, Terrain]
    sizes: Annotated[dict[Key, Size], Field(min_length=1)]
    territory: Territory
    radar: Radar
    air: Air
    ground: Ground
    morale: Morale
    population: Population
    leverage: LeverageRules
    hot_war: HotWar
    paper: PaperRules = PaperRules()
    deals: DealRules = DealRules()
    dilemmas: DilemmaRules = DilemmaRules()
    scores: ScoreRules = ScoreRules()
    tactics: Sections = {}
