"""What needs a country's attention, each with the way to its remedy."""

from collections.abc import Iterator
from functools import partial

from app.bots.country.boarding import pledged_chance
from app.common.words import listing, plural, rus
from app.engine.desk import Desk
from app.engine.doctrine.air import CHASE_WITHIN
from app.engine.formulas.holdings import inhabited
from app.engine.formulas.room import WORKPLACES, capacity, share_out, working_teams
from app.engine.plans import can_attack, can_fly, party_against
from app.engine.rules.construction import building_weeks
from app.engine.rules.going_public import pressure
from app.engine.rules.patrols import Intercept, Patrol
from app.engine.sheets import HUNTED, hunted
from app.engine.state.affairs import FLYING, LANDED, WRECK, Contact
from app.engine.state.board import BATTLES, ORDERS
from app.engine.state.nation import at
from app.web.battles.alerts import chance_to_command, open_battles
from app.web.core.desk import Alert, DeskContext
from app.web.country.deals import offers_and_calls
from app.web.country.planning import interceptors
from app.web.country.shortfall import shortfall_advice
from app.web.seat.sheet_bar import outlook

MOST_CONTACTS = 4


def attention(ctx: DeskContext[Desk]) -> list[Alert]:
    if ctx.desk.board.phase == BATTLES:
        return list(open_battles(ctx))
    return ctx.cached("attention", caller=partial(_from_the_desk, ctx))


def _from_the_desk(ctx: DeskContext[Desk]) -> list[Alert]:
    if ctx.barred:
        return [] if ctx.desk.country.fallen else list(_war(ctx))
    notices = [*_contacts(ctx), *chance_to_command(ctx), *_war(ctx), *_money(ctx)]
    notices += offers_and_calls(ctx)
    if hunted(ctx.desk):
        notices.append(Alert(HUNTED, "See who accused you", ctx.url("reports"), True))
    elif ctx.desk.board.phase == ORDERS:
        notices += [
            *_decisions(ctx),
            *_needs(ctx),
            *_science(ctx),
            *_workshops(ctx),
            *_patrols(ctx),
        ]
    return notices


def _contacts(ctx: DeskContext[Desk]) -> Iterator[Alert]:
    """Those on the ground, then the greatest threats in the air, and no more than can be read."""
    desk = ctx.desk
    contacts = sorted(desk.nation.contacts, key=lambda c: (c.status == FLYING, -c.raw_high))
    open_to_us = [(each, remedy) for each in contacts if (remedy := _remedy(desk, each))]
    for contact, remedy in open_to_us[:MOST_CONTACTS]:
        what = contact.craft or f"{contact.size} craft"
        doing = {
            FLYING: f"a {what} over",
            LANDED: f"a {what} landed at",
            WRECK: f"a wrecked {what} at",
        }.get(contact.status, "an outpost at")
        url = ctx.url(contact=contact.id) + "#panel"
        yield Alert(f"{contact.name}: {doing} {desk.board.place(contact.hex)}.", remedy, url, True)
    if rest := len(open_to_us[MOST_CONTACTS:]):
        yield Alert(f"{plural(rest, 'lesser contact')} in reach too.", "See them", "#contacts")


def _remedy(desk: Desk, contact: Contact) -> str | None:
    if contact.id in desk.nation.declined:
        return None
    if desk.board.one_deadline and contact.status == FLYING and _may_land_at_home(desk, contact):
        return None if party_against(desk, contact) else "Decide"
    if contact.status != FLYING and can_attack(desk, contact):
        return None if party_against(desk, contact) else "Send squads"
    chased = any(sortie.contact == contact.id for sortie in desk.nation.sorties)
    orders = (Intercept(aircraft=each.id, contact=contact.id) for each in interceptors(desk))
    if chased or not any(can_fly(desk, order) for order in orders):
        return None
    return "Intercept" if contact.status == FLYING else "Pin it"


def _may_land_at_home(desk: Desk, contact: Contact) -> bool:
    return any(contact.hex.distance(town) <= CHASE_WITHIN for town in inhabited(desk))


def _war(ctx: DeskContext[Desk]) -> Iterator[Alert]:
    desk, nation, url = ctx.desk, ctx.desk.nation, ctx.url
    for threat in nation.threats:
        if not any(op.kind == "repel" and op.hex == threat.hex for op in nation.operations):
            invader, place = desk.board.country(threat.invader).name, desk.board.place(threat.hex)
            text = f"{invader} attacks {place} in week {threat.week}."
            yield Alert(text, "Defend", url(hex=threat.hex) + "#panel", True)
    if not nation.population and not nation.gambit_spent:
        yield Alert("No population is left.", "See what remains", url("council") + "#last", True)
    ship = desk.catalogue.mothership
    carriers = [v for v in nation.vehicles if ship and v.kind == ship.carrier and v.ready]
    if ship and desk.board.hot and carriers and not any(map(nation.busy, carriers)):
        chance = pledged_chance(desk, ship)
        pledged = f" The pledges give {chance}% this week." * bool(chance)
        text = f"We can reach {ship.label}.{pledged}"
        yield Alert(text, "Plan the attack", url("council") + "#ship", bool(chance))


def _decisions(ctx: DeskContext[Desk]) -> Iterator[Alert]:
    nation, council = ctx.desk.nation, ctx.url("council")
    if nation.leverage_options:
        yield Alert("A Leverage Point is waiting to be spent.", "Choose", council + "#leverage")
    if nation.bribe and nation.allegiance == "loyal":
        yield Alert("The aliens have named a price for us.", "Hear it", council + "#last")
    if (chance := pressure(ctx.desk)) and not (ctx.desk.board.hot or nation.declaring):
        text = f"The government may go public this week: {chance}%."
        yield Alert(text, "Consider it", council + "#public")


def _workshops(ctx: DeskContext[Desk]) -> Iterator[Alert]:
    desk = ctx.desk
    for base in desk.nation.bases if desk.catalogue.blueprints else []:
        teams = working_teams(desk, base.id, "engineer_team")
        if teams and not at(base.id, desk.nation.jobs):
            text = f"{plural(teams, 'engineer team')} idle at {base.name}."
            yield Alert(text, "Manufacture", ctx.url("work") + "#workshops")


def _needs(ctx: DeskContext[Desk]) -> Iterator[Alert]:
    desk, nation = ctx.desk, ctx.desk.nation
    roles = {desk.catalogue.vehicle(vehicle.kind).role for vehicle in nation.vehicles}
    lacking = {"squad": not nation.squads} | {
        r: r not in roles for r in ("transport", "interceptor")
    }
    if missing := [f"no {what}" for what, lacks in lacking.items() if lacks]:
        yield Alert(f"You have {listing(missing)}.", "See the market", ctx.url("forces"))
    for base in nation.bases:
        for kind, workplace in WORKPLACES.items():
            teams = sum(team.kind == kind for team in at(base.id, nation.teams))
            places = capacity(desk, base.id, workplace, desk.week + building_weeks(desk))
            if teams > places:
                label = desk.catalogue.label(workplace).lower()
                text = f"No {label} at {base.name} for {plural(teams - places, 'team')}."
                yield Alert(text, "Build", ctx.url("forces", base=base.id) + "#facilities")


def _money(ctx: DeskContext[Desk]) -> Iterator[Alert]:
    ahead = outlook(ctx)
    if ahead.after_upkeep < 0:
        short, advice = rus(-ahead.after_upkeep), shortfall_advice(ctx.desk)
        text = f"Upkeep in week {ahead.week} will be {short} short, and things will go."
        yield Alert(text, advice.remedy, ctx.url(advice.page), True)


def _science(ctx: DeskContext[Desk]) -> Iterator[Alert]:
    desk = ctx.desk
    if all(lead.done for lead in desk.nation.leads):
        return
    for base in desk.nation.bases:
        teams = working_teams(desk, base.id, "science_team")
        if idle := teams - sum(share_out(teams, at(base.id, desk.nation.studies))):
            text = f"{plural(idle, 'science team')} idle at {base.name}."
            yield Alert(text, "Choose research", ctx.url("work"))


def _patrols(ctx: DeskContext[Desk]) -> Iterator[Alert]:
    desk = ctx.desk
    standing = {patrol.vehicle for patrol in desk.nation.standing_patrols}
    homes = {a.id: desk.nation.home(a).hex for a in interceptors(desk) if a.id not in standing}
    idle = [hex for id, hex in homes.items() if can_fly(desk, Patrol(aircraft=id, hex=hex))]
    if idle and not desk.catalogue.effect("hangar_reaction"):
        text = f"{plural(len(idle), 'interceptor')} idle. Only a patrol can react to new contacts."
        yield Alert(text, "Send a patrol", ctx.url(hex=idle[0]) + "#panel")
