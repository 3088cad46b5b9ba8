"""Setting a battle up from its brief."""

from collections.abc import Iterator, Sequence

from app.common.hexes import Hex
from app.tactical.brief import ALIENS, FIRST_ALIEN, FIRST_OTHER, Brief
from app.tactical.dice import Dice
from app.tactical.field import SIGNS, Rows, field_of, lay_field
from app.tactical.interiors import lay_interior
from app.tactical.picture import Cover
from app.tactical.systems.savage_worlds.initiative import deal
from app.tactical.systems.savage_worlds.loadout import carried, favourite, owned
from app.tactical.systems.savage_worlds.rules import GUNS, Profile, Rules
from app.tactical.systems.savage_worlds.state import FIGHTERS, Figure, Kind, State
from app.tactical.troopers import Trooper


def set_up(rules: Rules, brief: Brief, dice: Dice) -> State:
    crowd = max(len(brief.troopers), brief.aliens)
    columns, rows = 13 + 2 * (max(0, crowd - 5) // 4), 17 + 2 * (max(0, crowd - 5) // 8)
    objective = Hex.at(columns // 2, rows // 2 - 1)
    if brief.indoors:
        laid = lay_interior(brief, columns, rows, dice)
    else:
        laid = lay_field(rules.thicket(brief.terrain), columns, rows, dice)
    laid = _with_site(laid, objective, rules.sites.get(brief.site, []))
    south, north = _places(laid, rows - 2), _places(laid, 1)
    figures = [
        _trooper(rules, brief, each, number, next(south))
        for number, each in enumerate(brief.troopers, 1)
    ]
    profile = rules.aliens[brief.alien_tier - 1]
    for n in range(brief.aliens):
        name = f"{brief.species} {n + 1}"
        figures.append(_made(rules, profile, FIRST_ALIEN + n, name, "alien", next(north), n))
    figures += _support(rules, brief, figures, south)
    figures += _civilians(rules, brief, laid, {each.hex for each in figures}, dice)
    for figure in figures:
        figure.sight = _sight(rules, figure) if brief.night else rules.sight.day
    deal(figures, dice)
    return State(laid, objective, figures, brief.night, captive=brief.captive)


def _with_site(rows: Rows, objective: Hex, ring: Sequence[Cover]) -> Rows:
    """A site with no ring keeps its ground, but for walls."""
    signs = [list(row) for row in rows]
    for n, hex in enumerate(objective.neighbours()):
        ground = signs[hex.row][hex.column].replace("#", "+")
        signs[hex.row][hex.column] = SIGNS[ring[n]] if ring else ground
    return tuple("".join(row) for row in signs)


def _places(rows: Rows, row: int) -> Iterator[Hex]:
    """Outwards from the middle of a row, in every other column while there is room."""
    middle = len(rows[0]) // 2
    return iter(
        sorted(
            field_of(rows).ground,
            key=lambda hex: (
                abs(hex.row - row),
                (hex.column - middle) % 2,
                abs(hex.column - middle),
            ),
        )
    )


def _made(
    rules: Rules, profile: Profile, id: int, name: str, kind: Kind, hex: Hex, number: int = 0
) -> Figure:
    figure = Figure(
        id, name, kind, hex, {str(trait): die for trait, die in profile.traits.items()},
        pace=profile.pace, armour=profile.armour, sealed=profile.sealed, capacity=profile.wounds,
        wild=profile.wild, bennies=profile.bennies, powers=[*profile.powers],
    )  # fmt: skip
    if kind == "alien":
        figure.side = ALIENS
    equip(rules, figure, profile.loadouts[number % len(profile.loadouts)])
    return figure


def equip(rules: Rules, figure: Figure, keys: list[str]) -> None:
    gear = {key: rules.gear[key] for key in keys}
    magazines = rules.spare_magazines + sum("Magazine" in gear[key].keywords for key in keys)
    figure.gear, figure.hand = [*keys], favourite(rules, keys, figure.bought)
    figure.loaded = {key: each.shots for key, each in gear.items() if each.slot in GUNS}
    figure.spare = {key: shots * magazines for key, shots in figure.loaded.items()}
    figure.armour += max((each.armour for each in gear.values()), default=0)
    figure.posture = "crouched" if figure.kind in FIGHTERS else "standing"


def traits_of(rules: Rules, trooper: Trooper, tier: int) -> dict[str, int]:
    """The better of its tier's and its rank's."""
    traits: dict[str, int] = {}
    for source in (rules.troopers[tier - 1].traits, rules.ranks[trooper.rank].traits):
        traits |= {trait: max(die, traits.get(trait, 0)) for trait, die in source.items()}
    return traits


def _trooper(rules: Rules, brief: Brief, trooper: Trooper, id: int, hex: Hex) -> Figure:
    """One who comes with a fatal number of wounds still stands, until the next."""
    rank, issue = rules.ranks[trooper.rank], rules.troopers[brief.tier - 1]
    figure = Figure(
        id, trooper.name, "trooper", hex, traits_of(rules, trooper, brief.tier),
        capacity=max(rank.wounds, trooper.wounds + 1), wild=rank.wild, bennies=rank.bennies,
        edges=[*trooper.edges], wounds=trooper.wounds, bloodied=trooper.wounds > 0,
    )  # fmt: skip
    kits = [key for kit in brief.kit(trooper) for key in getattr(issue, kit)]
    figure.bought = owned(rules, trooper)
    equip(rules, figure, carried(rules, trooper, brief.tier) + kits)
    return figure


def _support(
    rules: Rules, brief: Brief, figures: list[Figure], south: Iterator[Hex]
) -> list[Figure]:
    """The last troopers operate the UGVs, one each."""
    made: list[Figure] = []

    def add(kind: Kind, name: str, profile: Profile) -> Figure:
        made.append(_made(rules, profile, FIRST_OTHER + len(made), name, kind, next(south)))
        return made[-1]

    operators = [each for each in figures if each.kind == "trooper"][::-1]
    for n, operator in enumerate(operators[: min(brief.tanks, rules.most_ugvs)], 1):
        add("ugv", f"UGV {n}", rules.others["ugv"]).operator = operator.id
        operator.traits["remote_operations"] = rules.operator
    if brief.air_support:
        add("uav", "UAV", rules.others["uav"]).height = "mid"
    for n in range(rules.allies if brief.people >= rules.town else 0):
        add("ally", f"Militia {n}" if n else "Militia leader", rules.others["ally"]).leader = not n
    return made


def _civilians(rules: Rules, brief: Brief, rows: Rows, taken: set[Hex], dice: Dice) -> list[Figure]:
    count = min((brief.people + 1) // 2 + (brief.site == "terror"), rules.most_civilians)
    if not count:
        return []
    middle = [h for h in field_of(rows).ground if 3 <= h.row < len(rows) - 4 and h not in taken]
    profile, first = rules.others["civilian"], FIRST_OTHER + 50
    return [
        _made(rules, profile, first + n, f"Civilian {n + 1}", "civilian", hex)
        for n, hex in enumerate(dice.shuffled(middle)[:count])
    ]


def _sight(rules: Rules, figure: Figure) -> int:
    """At night."""
    sight = rules.sight
    keywords = {word for key in figure.gear for word in rules.gear[key].keywords}
    return max(
        sight.aliens_at_night if figure.kind == "alien" else sight.night,
        sight.lamp * ("Lamp" in keywords),
        sight.night_vision * ("Night Vision" in keywords),
    )
