"""Which dilemma a seat meets. A draw reads only that seat's desk, so a card tells it nothing."""

from collections.abc import Callable

from app.engine.desk import AlienDesk, Desk, desk_of
from app.engine.procedures.cards import deal_card
from app.engine.resolution import Resolution
from app.engine.ruleset.world import Card, Trigger
from app.engine.seats import ALIEN
from app.engine.state.affairs import WRECK
from app.engine.state.dealings import Option

LEAST_GAP = 2  # weeks between one seat's cards
PROMPTED = 3  # how much likelier a card is when something has happened to call for it
FRIGHTENED = 50  # the morale that a mood begins below

TRIGGERS: dict[Trigger, Callable[[Desk], bool]] = {
    "wreck": lambda d: any(
        each.status == WRECK and d.board.owner(each.hex) == d.nation.id
        for each in d.nation.contacts
    ),
    "captive": lambda d: bool(d.nation.captives),
    "fought": lambda d: bool(d.nation.encounters),
    "veterans": lambda d: any(squad.level >= 3 for squad in d.nation.squads),
    "research": lambda d: bool(d.nation.studies),
    "salvage": lambda d: d.nation.salvage >= 3,
    "rich": lambda d: d.nation.funds >= 30,
    "poor": lambda d: d.nation.funds < 15,
    "low_morale": lambda d: d.nation.morale < FRIGHTENED,
    "bleeding": lambda d: d.nation.population < 80,
}


def draw_cards(res: Resolution) -> None:
    """None comes in the first week, when everything else is new."""
    rules, secrets = res.rules.dilemmas, res.world.secrets
    if not rules.enabled or res.week == 1:
        return
    for seat in [ALIEN, *(nation.id for nation in res.world.living if nation.population)]:
        if res.week < secrets.dealt_weeks.get(str(seat), -LEAST_GAP) + LEAST_GAP:
            continue
        due = [each for each in secrets.sequels if each.seat == seat and each.week <= res.week]
        if due:
            secrets.sequels.remove(due[0])
            _deal(res, seat, [due[0].card])
        elif _draws(res, seat):
            _deal(res, seat, _deck(res, desk_of(res.world, seat)))


def _draws(res: Resolution, seat: int) -> bool:
    rules = res.rules.dilemmas
    quiet = seat != ALIEN and not res.world.nation(seat).contacts
    chance, die = rules.quiet if quiet else rules.chance, res.roll(100, "card", seat)
    who = "the aliens" if seat == ALIEN else res.names([seat])
    res.explain(f"A dilemma for {who}, on {chance} or less")
    return die <= chance


def _deck(res: Resolution, desk: Desk | AlienDesk) -> list[str]:
    seat = "country" if isinstance(desk, Desk) else "alien"
    cards = {key: card for key, card in res.rules.cards.items() if card.seat == seat}
    apt = [key for key, card in cards.items() if all(_holds(desk, each) for each in card.when)]
    return [key for key in apt for _ in range(PROMPTED if cards[key].when else 1)]


def _holds(desk: Desk | AlienDesk, trigger: Trigger) -> bool:
    if trigger in ("secret_war", "open_war"):
        return desk.board.hot == (trigger == "open_war")
    return isinstance(desk, Desk) and trigger in TRIGGERS and TRIGGERS[trigger](desk)


def _deal(res: Resolution, seat: int, keys: list[str]) -> None:
    met, cards = res.world.secrets.dealt.get(str(seat), ()), res.rules.cards
    others = {key: _others(res, seat, cards[key]) for key in set(keys) - set(met)}
    if not (keys := [key for key in keys if others.get(key)]):
        return
    key = res.pick(keys, "card", seat, "which", note="Which dilemma it is")
    card, other = (
        cards[key],
        res.pick(others[key], "card", seat, "other", note="Whom else it touches"),
    )
    name = res.names([other]) if other else ""
    title, text = (words.replace("{other}", name) for words in (card.title, card.text))
    options = [Option(key, each.text, dict(each.effects)) for key, each in card.choices.items()]
    deal_card(res, seat, key, (title, text), options, other)


def _others(res: Resolution, seat: int, card: Card) -> list[int | None]:
    """The countries that it could touch, by what everyone knows of them."""
    board, rules = res.board, res.rules
    if card.other is None:
        return [None]
    if not board.aid and any("their_rus" in each.effects for each in card.choices.values()):
        return []
    rest = [each for each in board.living if each.id != seat and each.mood != rules.paper.silent]
    if card.other == "neighbour":
        rest = [each for each in rest if each.id in board.neighbours(seat)]
    elif card.other == "rich":
        most = max(style.income for style in rules.styles.values())
        rest = [each for each in rest if rules.styles[each.style].income == most]
    elif card.other == "frightened" and rules.paper.enabled:  # without it, no mood is known
        rest = [each for each in rest if rules.paper.moods.get(each.mood or "", 100) < FRIGHTENED]
    return [each.id for each in rest]
