"""The Briefing's panel for one contact: what it is, and what can be sent at it."""

from dataclasses import dataclass
from functools import cached_property

from app.engine.desk import Desk
from app.engine.formulas.force import estimate
from app.engine.formulas.odds import against_hull, air_result
from app.engine.formulas.scene import expected_scene
from app.engine.plans import party_against, strongest_attack
from app.engine.procedures.aircraft import gunnery
from app.engine.rules.battles import PlayOut
from app.engine.rules.deployments import Deploy
from app.engine.rules.doctrine import Decline
from app.engine.rules.mothership import FinalGambit
from app.engine.rules.patrols import Intercept
from app.engine.rules.sharing import Forwarded
from app.engine.state.affairs import FLYING, LANDED, WRECK, Contact, Dossier
from app.engine.state.atlas import OCEAN
from app.engine.state.board import BATTLES, ORDERS
from app.engine.state.things import Squad, Vehicle
from app.store.reports import News, load_news
from app.web.core.desk import DeskContext
from app.web.country.planning import Plan, interceptors, plan_fight


@dataclass(frozen=True)
class PostureOdds:
    """Each in sixths."""

    key: str
    label: str
    downs: int
    damages: int
    hurt: int
    lost: int


def posture_odds(desk: Desk, modifier: int, hull: str) -> list[PostureOdds]:
    rows = []
    for key, posture in desk.rules.air.postures.items():
        faces = [air_result(desk.rules, key, die + modifier) for die in range(1, 7)]
        craft, own = [against_hull(f.craft, hull) for f in faces], [face.aircraft for face in faces]
        downs, lost = craft.count("crashed") + craft.count("killed"), own.count("destroyed")
        hurt, lost = own.count("damaged"), lost + own.count("downed")
        rows.append(PostureOdds(key, posture.label, downs, craft.count("damaged"), hurt, lost))
    return rows


class ContactPanel:
    def __init__(self, ctx: DeskContext[Desk], contact: Contact) -> None:
        self.ctx, self.desk, self.contact = ctx, ctx.desk, contact
        self.flying = contact.status == FLYING
        self.on_mission = contact.status in (FLYING, LANDED)
        self.over_sea = self.flying and self.desk.board.atlas[contact.hex].terrain == OCEAN
        # A chase that is ordered in Orders catches it only after it has flown on.
        self.would_sink = self.over_sea and self.desk.board.phase != ORDERS

    @property
    def state(self) -> str:
        contact = self.contact
        return {
            FLYING: f"In the air, heading {contact.heading}",
            LANDED: "Pinned to the ground" if contact.pinned else "Landed",
            WRECK: f"A wreck, there until week {contact.last_week} ends",
        }.get(contact.status, "An alien outpost")

    @property
    def whereabouts(self) -> str:
        place, mission = self.desk.board.place(self.contact.hex), self.contact.mission
        return f"{place}. Mission: {mission}" if mission and self.on_mission else place

    @property
    def force(self) -> str:
        low, high = estimate(self.desk, self.contact)
        return str(low) if low == high else f"{low}–{high}"

    @cached_property
    def flights(self) -> list[tuple[Vehicle, str | None]]:
        """Each interceptor, and why it cannot go."""
        return [
            (each, self.ctx.why_not(Intercept(aircraft=each.id, contact=self.contact.id)))
            for each in interceptors(self.desk)
        ]

    @property
    def may_intercept(self) -> bool:
        may_order = self.ctx.open and self.desk.board.phase != BATTLES
        return may_order and self.on_mission and not self.contact.pinned and bool(self.flights)

    @property
    def able(self) -> list[Vehicle]:
        return [aircraft for aircraft, fault in self.flights if not fault]

    def chased_by(self, aircraft: Vehicle) -> bool:
        sortie = self.desk.nation.sortie(aircraft)
        return bool(sortie and sortie.contact == self.contact.id and sortie.posture)

    @cached_property
    def dossier(self) -> Dossier | None:
        return next((d for d in self.desk.nation.dossiers if d.craft == self.contact.craft), None)

    @cached_property
    def postures(self) -> list[PostureOdds]:
        air, hull = (self.dossier.air, self.dossier.hull) if self.dossier else (0, "normal")
        cannon = min((gunnery(self.desk, each) for each in self.able), default=0)
        return posture_odds(self.desk, air + cannon, hull)

    @property
    def usual_posture(self) -> str:
        return self.postures[len(self.postures) // 2].key

    @cached_property
    def plan(self) -> Plan:
        desk, contact = self.desk, self.contact
        best, scene = strongest_attack(desk, contact), expected_scene(desk, contact)
        blank = best[0] if best else Deploy(contact=contact.id)
        return plan_fight(self.ctx, blank, scene, lambda party: estimate(desk, contact, party))

    @property
    def may_command(self) -> bool:
        if not (self.desk.board.tactics and self.ctx.open) or self.desk.board.phase == BATTLES:
            return False
        chosen = self.desk.nation.playing_out == self.contact.id
        return chosen or not self.ctx.why_not(PlayOut(contact=self.contact.id))

    @property
    def sent(self) -> list[Squad]:
        party = party_against(self.desk, self.contact)
        return party.squads if party else []

    @property
    def squads_must_wait(self) -> str | None:
        """Why there is no planner in this phase."""
        phase = self.desk.board.phase
        if self.plan.sent or not self.ctx.open:
            return None
        if phase == BATTLES:
            return "Squads can be sent again in the next Orders phase."
        if not self.flying or phase == ORDERS:
            return None
        fate = "it sinks" if self.would_sink else "squads can go to the wreck next week"
        return (
            f"If it is shot down, {fate}. "
            "If it flies on, squads can be sent after it in the next Orders phase."
        )

    @property
    def may_decline(self) -> bool:
        decides = self.ctx.open and self.desk.nation.doctrine is not None
        return decides and not self.ctx.why_not(Decline(contact=self.contact.id))

    @property
    def may_gamble(self) -> bool:
        return self.ctx.open and not self.ctx.why_not(FinalGambit(contact=self.contact.id))

    @property
    def forwarded(self) -> list[News]:
        news = load_news(self.ctx.db, self.ctx.checkpoint, self.desk.nation.id)
        return [r for r in news if r.kind == Forwarded.kind and r.contact == self.contact.id]
