"""Before the war: the board can still be changed, and then the GM or the host starts it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count

from sqlmodel import Session, delete, null, select, update

from app.accounts.names import folded, tidy_name
from app.campaigns.lock import lock_turn
from app.campaigns.schedule.timetable import open_phase
from app.campaigns.seats.seats import seats_of, vacant
from app.campaigns.setup.create import Terms, check_count
from app.common.hexes import Hex
from app.common.refusal import Refusal
from app.engine.ruleset.handicap import with_handicap, without_handicap
from app.engine.ruleset.public import PublicRules
from app.engine.ruleset.reading import RulesetError
from app.engine.state.atlas import Atlas
from app.engine.state.board import ORDERS, Board, Country
from app.engine.state.world import World
from app.engine.turn import Setup, start
from app.maps.check import country_faults
from app.maps.generate import generate
from app.maps.laying import resize
from app.store.checkpoints import head
from app.store.reports import save_reports
from app.store.rulesets import ruleset_files, save_atlas, save_ruleset
from app.store.tables.accounts import Invitation
from app.store.tables.campaigns import Campaign, Claim, Seat, Upload
from app.store.worlds import load_world, save_world

LONGEST_NAME = 40
RESERVED = (
    "Everyone",
    "Aliens",
    "The hive",
    "The GM",
    "The host",
    "The bot",
)  # as reports and pages use them


@contextmanager
def editing(db: Session, campaign: Campaign) -> Iterator[World]:
    """One transaction on the lobby's world. Once the war has begun it raises StalePhase."""
    with lock_turn(db, campaign, 0):
        world = load_world(db, campaign, head(db, campaign))
        atlas = world.board.atlas
        yield world
        if world.board.atlas is not atlas:
            save_atlas(db, campaign, world.board.atlas)
            _measure(world.board, world.rules)
        _match_seats(db, campaign, world.board)
        save_world(db, campaign, world)


def _measure(board: Board, rules: PublicRules) -> None:
    sizes = {size.hexes: key for key, size in rules.sizes.items()}
    for country in board.countries:
        country.size = sizes.get(len(board.territory(country.id)), country.size)


def _match_seats(db: Session, campaign: Campaign, board: Board) -> None:
    seats = {seat.number: seat for seat in seats_of(db, campaign) if seat.number > 0}
    for country in board.countries:
        new = Seat(campaign_id=campaign.id, number=country.id, name="", bot=not country.player)
        seat = seats.pop(country.id, new)
        seat.name = country.name
        db.add(seat)
    for seat in seats.values():
        if seat.account_id:
            raise Refusal(
                f"That would leave no country for the player of {seat.name}.", "countries"
            )
        db.exec(delete(Invitation).filter_by(seat_id=seat.id))
        db.exec(delete(Claim).filter_by(campaign_id=campaign.id, seat=seat.number))
        db.delete(seat)


def claim_of(db: Session, campaign: Campaign, seat: int) -> Claim:
    found = select(Claim).filter_by(campaign_id=campaign.id, seat=seat)
    fresh = found.execution_options(populate_existing=True)
    return db.exec(fresh).first() or Claim(campaign_id=campaign.id, seat=seat)


def set_terms(db: Session, campaign: Campaign, terms: Terms) -> None:
    with editing(db, campaign) as world:
        terms.write(campaign, world.board, world.rules)
        if terms.handicap != world.rules.options.handicap:
            _set_handicap(db, campaign, terms.handicap)


def _set_handicap(db: Session, campaign: Campaign, on: bool) -> None:
    change = with_handicap if on else without_handicap
    try:
        save_ruleset(db, campaign, change(ruleset_files(db, campaign)))
    except RulesetError as error:
        raise Refusal(str(error), "handicap") from None


def choose_country(
    db: Session, campaign: Campaign, seat: int, name: str, style: str, size: str, position: str = ""
) -> None:
    with editing(db, campaign) as world:
        board, rules, country = world.board, world.rules, world.board.country(seat)
        taken = [other.name for other in seats_of(db, campaign) if other.number != seat]
        country.name = tidy_name(name, LONGEST_NAME)
        if folded(country.name) in map(folded, [*taken, *RESERVED]):
            raise Refusal("Another seat has that name.", "name")
        if style not in rules.styles or size not in rules.sizes:
            raise Refusal(
                "Choose one of those offered.", "size" if style in rules.styles else "style"
            )
        choose_position(db, campaign, world, seat, position)
        country.style, claim = style, claim_of(db, campaign, seat)
        claim.chosen = True
        db.add(claim)
        if size != country.size:
            hexes, seed = rules.sizes[size].hexes, int(campaign.map_seed)
            board.atlas = resize(board.atlas, seat, hexes, seed, rules.public)


def choose_position(db: Session, campaign: Campaign, world: World, seat: int, key: str) -> None:
    """With no key, the seat keeps the one that it has."""
    if key and key not in world.rules.positions:
        raise Refusal("Choose one of those offered.", "position")
    claim = claim_of(db, campaign, seat)
    claim.position = key or claim.position
    db.add(claim)


def place_first_base(db: Session, campaign: Campaign, seat: int, hex: Hex) -> None:
    with editing(db, campaign) as world:
        if world.board.owner(hex) != seat:
            raise Refusal("A base must stand in your own territory.", "hex")
        claim = claim_of(db, campaign, seat)
        claim.first_base = hex
        db.add(claim)


def first_base(board: Board, claim: Claim) -> Hex:
    """The capital, unless the player chose a hex that is still theirs."""
    chosen = Hex.named(claim.first_base) if claim.first_base else None
    return (
        chosen if chosen and board.owner(chosen) == claim.seat else board.atlas.capital(claim.seat)
    )


def wanted_sizes(world: World, countries: int) -> list[int]:
    sizes = [world.rules.sizes[country.size].hexes for country in world.board.countries]
    usual = [size.hexes for size in world.rules.sizes.values()]
    return (sizes + [usual[len(usual) // 2]] * countries)[:countries]


def reroll(db: Session, campaign: Campaign, countries: int) -> None:
    check_count(countries, "countries")
    with editing(db, campaign) as world:
        campaign.map_seed = str(seed := secrets.randbits(64))
        atlas, names = generate(wanted_sizes(world, countries), seed, world.rules.public)
        replace_map(db, campaign, world, atlas, names, players=True)


def names_on(db: Session, campaign: Campaign, offered: list[str]) -> list[str]:
    """What a new map's countries will be called. A held seat keeps its name, and no two match."""
    seats = seats_of(db, campaign)
    kept = {seat.number: seat.name for seat in seats if seat.account_id or seat.number <= 0}
    taken, names = {folded(name) for name in (*kept.values(), *RESERVED)}, []
    for id, name in enumerate(offered, 1):
        others = (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2))
        free = (each for each in chain([name], others) if folded(each) not in taken)
        names.append(kept.get(id) or next(free))
        taken.add(folded(names[-1]))
    return names


def replace_map(
    db: Session, campaign: Campaign, world: World, atlas: Atlas, names: list[str], players: bool
) -> None:
    """A country keeps its style and position. `players` is for new seats."""
    board, styles, size = world.board, list(world.rules.styles), next(iter(world.rules.sizes))
    old, board.atlas, board.countries = board.countries, atlas, []
    for id, name in enumerate(names_on(db, campaign, names), 1):
        new = Country(
            id=id, name="", style=styles[(id - 1) % len(styles)], size=size, player=players
        )
        country = old[id - 1] if id <= len(old) else new
        country.name = name
        board.countries.append(country)
    claims = update(Claim).filter_by(campaign_id=campaign.id)
    db.exec(claims.values(chosen=False, first_base=None, drawing=null(), submitted=False, note=""))


def map_faults(board: Board, rules: PublicRules) -> dict[int, list[str]]:
    cells = {c.id: [board.atlas[hex] for hex in board.territory(c.id)] for c in board.countries}
    return {id: faults for id, own in cells.items() if (faults := country_faults(own, rules))}


def start_campaign(db: Session, campaign: Campaign, with_doctrine: bool = True) -> None:
    """The bot takes each empty seat. `with_doctrine` gives one to all that were for players."""
    with lock_turn(db, campaign, 0):
        world = load_world(db, campaign, head(db, campaign))
        board, seats = world.board, seats_of(db, campaign)
        for id, faults in map_faults(board, world.rules).items():
            raise Refusal(f"{board.country(id).name} is not legal yet. {faults[0]}")
        claims = [claim_of(db, campaign, country.id) for country in board.countries]
        if waiting := [board.country(claim.seat).name for claim in claims if claim.submitted]:
            raise Refusal(f"The drawing of {waiting[0]} waits for your answer.")
        players = [each.number for each in seats if with_doctrine and not each.bot]
        for seat in seats:
            seat.bot |= vacant(seat)  # its own link still seats a latecomer
            if seat.number > 0:
                board.country(seat.number).player = not seat.bot
        bases = {claim.seat: first_base(board, claim) for claim in claims}
        board.phase = ORDERS
        picked = {claim.seat: claim.position for claim in claims if claim.position}
        outcome = start(Setup(board, bases, picked, players), world.rules, world.secrets.dice)
        campaign.turn = 1
        save_reports(db, save_world(db, campaign, outcome.world), outcome)
        open_phase(db, campaign)
        for table in (Claim, Upload):
            db.exec(delete(table).filter_by(campaign_id=campaign.id))
