"""What is drawn over the terrain. A seat's chart is made from its desk alone."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from app.common.hexes import DIRECTIONS, Hex
from app.engine.desk import AlienDesk, Desk
from app.engine.formulas.radar import ratings
from app.engine.formulas.reach import by_land
from app.engine.standing import with_standing_patrols
from app.engine.state.affairs import FLYING, Contact
from app.engine.state.board import Board
from app.engine.state.hive import GONE, Craft
from app.engine.state.nation import find, get
from app.engine.state.world import World
from app.web.map.borders import Geography, box_round, geography
from app.web.map.labels import map_label
from app.web.map.terrain import centre, sight_outline

Url = Callable[..., str]  # the page's own address, with a choice in its query

# Markers that share a hex fan out from its centre.
FAN = [(0, 0), (12, -9), (-12, -9), (13, 7), (-13, 7), (0, -16)]


class Marker(NamedTuple):
    x: float
    y: float
    symbol: str
    title: str
    href: str
    tag: str = ""
    angle: int = 0


@dataclass
class Chart:
    board: Board
    focus: list[Hex]
    own: int | None = None
    selected: Hex | None = None
    whole_world: bool = False  # a country's chart, drawn back to show every land
    cover: list[str] = field(default_factory=list)  # outlines, one for each step of rating
    reach: dict[str, str] = field(default_factory=dict)
    figures: dict[Hex, int] = field(default_factory=dict)  # multipliers, while drawing
    links: list[Hex] = field(default_factory=list)  # the hexes that can be chosen
    stem: str = ""  # their address, up to the name
    lines: list[tuple[str, str]] = field(default_factory=list)  # a class and path data
    markers: list[Marker] = field(default_factory=list)
    crowd: Counter[Hex] = field(default_factory=Counter)

    @property
    def view_box(self) -> str:
        return box_round(*self.focus)

    @cached_property
    def symbols(self) -> list[str]:
        return list(dict.fromkeys(marker.symbol for marker in self.markers))

    def key(self, symbols: Iterable[str]) -> list[tuple[str, str]]:
        """Those of the symbols that are on this chart, each with its meaning."""
        shown = [symbol for symbol in symbols if symbol in self.symbols]
        return [(each, "In the air" if each == FLYING else each.title()) for each in shown]

    @cached_property
    def geography(self) -> Geography:
        return geography(self.board)

    def mark(
        self, hex: Hex, symbol: str, title: str, href: str, tag: str = "", way: str = ""
    ) -> None:
        (x, y), (right, down) = centre(hex), FAN[self.crowd[hex] % len(FAN)]
        self.crowd[hex] += 1
        angle = 60 * list(DIRECTIONS).index(way) if way else 0
        href = href if "#" in href else f"{href}#panel"
        self.markers.append(Marker(x + right, round(y + down, 1), symbol, title, href, tag, angle))

    def link(self, hexes: list[Hex], url: Url) -> None:
        """The choice comes last in an address, and a hex's name needs no quoting."""
        self.links, self.stem = hexes, url(hex="")

    def draw(self, kind: str, hexes: Iterable[Hex]) -> None:
        self.lines.append((kind, "M" + "L".join("{:g} {:g}".format(*centre(h)) for h in hexes)))


def land(board: Board) -> list[Hex]:
    return geography(board).land


def country_chart(desk: Desk, url: Url) -> Chart:
    desk = with_standing_patrols(desk)
    nation, board = desk.nation, desk.board
    cover, reach = ratings(desk), _reach(desk)
    sights = [*geography(board).surroundings[nation.id], *(c.hex for c in nation.contacts)]
    chart = Chart(board, sorted({*sights, *reach["air"]}), nation.id)
    chart.cover = [
        sight_outline(frozenset(h for h, rating in cover.items() if rating >= n)) for n in (1, 2, 3)
    ]
    chart.reach = {way: sight_outline(frozenset(hexes)) for way, hexes in reach.items() if hexes}
    chart.link([hex for hex in chart.focus if hex in board.atlas.cells], url)
    for base in nation.bases:
        chart.mark(base.hex, "base", base.name, url(hex=base.hex))
    for contact in nation.contacts:
        _contact(chart, contact, url(contact=contact.id))
    for threat in nation.threats:
        title = f"Invasion from {board.country(threat.invader).name}"
        chart.mark(threat.hex, "invasion", title, url(hex=threat.hex))
    for target in nation.targets:
        chart.mark(target.hex, "target", f"{target.name}, a target", url(hex=target.hex))
    _ordered_flights(chart, desk, url)
    return chart


def _contact(chart: Chart, contact: Contact, href: str) -> None:
    flying = contact.status == FLYING
    if contact.came_from:
        chart.draw("wake", [contact.came_from, contact.hex])
    if flying:
        chart.draw("track", [contact.hex, contact.hex.step(contact.heading, 2)])
    title, tag = f"{contact.name}, {contact.status}", str(contact.id)
    if contact.source:
        title, tag = f"{title} from {contact.source}", f"{tag} from {map_label(contact.source)}"
    chart.mark(contact.hex, contact.status, title, href, tag, contact.heading if flying else "")


def _reach(desk: Desk) -> dict[str, set[Hex]]:
    reach: dict[str, set[Hex]] = {"air": set(), "land": set()}
    for vehicle in desk.nation.vehicles:
        kind, start = desk.catalogue.vehicle(vehicle.kind), desk.nation.home(vehicle).hex
        if kind.range and kind.flies:
            reach["air"].update(start.within(kind.range))
        elif kind.range:
            reach["land"] |= by_land(desk, start, kind.range)
    return reach


def _ordered_flights(chart: Chart, desk: Desk, url: Url) -> None:
    nation = desk.nation
    for sortie in nation.sorties:
        aircraft, quarry = (
            get(nation.vehicles, sortie.vehicle),
            find(nation.contacts, sortie.contact),
        )
        stops = (nation.home(aircraft).hex, sortie.patrol, quarry.hex if quarry else None)
        chart.draw("flight", [stop for stop in stops if stop])
        if sortie.patrol:
            chart.mark(
                sortie.patrol, "patrol", f"{aircraft.name} on patrol", url(hex=sortie.patrol)
            )
    for operation in nation.operations:
        quarry = find(nation.contacts, operation.contact)
        if goal := quarry.hex if quarry else operation.hex:
            for start in sorted({nation.home(squad).hex for squad in nation.sent_on(operation)}):
                chart.draw("march", [start, goal])


def alien_chart(desk: AlienDesk, url: Url) -> Chart:
    board = desk.board
    chart = Chart(board, land(board))
    hexes = [hex for country in board.living for hex in board.territory(country.id)]
    chart.link(hexes, url)
    for base in desk.hive.found:
        chart.mark(base.hex, "base", base.name, url(hex=base.hex))
    for craft in desk.hive.craft:
        _craft(chart, craft, url(craft=craft.id))
    return chart


def true_chart(world: World, url: Url) -> Chart:
    chart = Chart(world.board, land(world.board))
    for nation in world.living:
        for base in nation.bases:
            chart.mark(base.hex, "base", base.name, url(country=nation.id))
        for patrol in [sortie.patrol for sortie in nation.sorties if sortie.patrol]:
            title = f"A patrol from {world.board.country(nation.id).name}"
            chart.mark(patrol, "patrol", title, url(country=nation.id))
    for craft in world.hive.craft:
        _craft(chart, craft, f"#craft-{craft.id}")
    return chart


def lay_over(chart: Chart, desk: Desk) -> None:
    """What one country sees, over the true map."""
    seen = country_chart(desk, lambda **_: "#seen")
    chart.own, chart.cover, chart.reach = seen.own, seen.cover, seen.reach
    chart.lines += [line for line in seen.lines if line[0] in ("flight", "march")]
    for contact in desk.nation.contacts:
        x, y = centre(contact.hex)
        title = f"{desk.country.name}'s {contact.name}"
        chart.markers.insert(0, Marker(x, y, "seen", title, "#seen"))


def _craft(chart: Chart, craft: Craft, href: str) -> None:
    if craft.status == GONE:  # shot down, in a week whose battles are still to be fought
        return
    flying = craft.status == FLYING
    if craft.route:
        chart.draw("wake", craft.route)
    if flying:
        chart.draw("track", [craft.hex, craft.target])
    title = f"{craft.name}, {craft.status}"
    chart.mark(craft.hex, craft.status, title, href, str(craft.id), craft.heading if flying else "")


def drawing_chart(board: Board, country: int | None) -> Chart:
    """One country or all of them, with each hex's multiplier written on it."""
    drawn = [
        hex for c in board.countries if country in (None, c.id) for hex in board.territory(c.id)
    ]
    chart = Chart(board, [near for hex in drawn for near in hex.within(2)], country)
    chart.figures = {hex: board.atlas[hex].multiplier for hex in drawn}
    return chart
