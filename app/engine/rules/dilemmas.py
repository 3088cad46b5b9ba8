"""Answering a dilemma. One that is left unanswered changes nothing."""

from dataclasses import dataclass
from typing import Literal

from app.common.refusal import Refusal
from app.common.words import salvage
from app.engine.desk import AlienDesk, Desk
from app.engine.events import Event
from app.engine.formulas.holdings import best_squad
from app.engine.orders import EITHER_PHASE, AlienOrder, CountryOrder, Id, Name
from app.engine.procedures.cards import option_text
from app.engine.procedures.levels import gain_xp
from app.engine.procedures.swings import UNSEEN
from app.engine.resolution import Resolution
from app.engine.seats import ALIEN
from app.engine.state.dealings import Dilemma, Option, Sequel
from app.engine.state.nation import Nation, find
from app.engine.state.secrets import Swing

SEQUEL_WEEKS = 3


class Decide(CountryOrder, AlienOrder):
    """What is the seat's own to spend or take changes at once, and the rest as the week ends."""

    phases = EITHER_PHASE
    kind: Literal["decide"] = "decide"
    dilemma: Id
    choice: Name

    def apply(self, desk: Desk | AlienDesk) -> str:
        dilemma = find(held_dilemmas(desk), self.dilemma)
        if dilemma is None:
            raise Refusal("No such decision is waiting.", "dilemma")
        if dilemma.chosen:
            raise Refusal("That is decided already.", "dilemma")
        option = next((each for each in dilemma.options if each.key == self.choice), None)
        if option is None:
            raise Refusal("Take one of the choices offered.", "choice")
        if isinstance(desk, Desk):
            _pay(desk, option.effects)
        else:
            desk.spend(-option.effects.get("ap", 0), "choice")
            desk.hive.landings = max(0, desk.hive.landings + option.effects.get("landings", 0))
        dilemma.chosen = option.key
        return f"{dilemma.title}: {option_text(desk.board, dilemma, option)}"


def held_dilemmas(desk: Desk | AlienDesk) -> list[Dilemma]:
    return desk.nation.dilemmas if isinstance(desk, Desk) else desk.hive.dilemmas


def open_dilemmas(desk: Desk | AlienDesk) -> list[Dilemma]:
    return [each for each in held_dilemmas(desk) if each.chosen is None]


def _pay(desk: Desk, effects: dict[str, int]) -> None:
    nation = desk.nation
    if nation.salvage + effects.get("salvage", 0) < 0:
        raise Refusal(f"You have only {salvage(nation.salvage)}.", "choice")
    if ("xp" in effects or "rest" in effects) and not best_squad(desk):
        raise Refusal("You have no squad for that.", "choice")
    if effects.get("science", 0) < 0 and not nation.studies:
        raise Refusal("You have no research to set back.", "choice")
    desk.pay("Decisions", -effects.get("rus", 0), "choice")
    nation.salvage = round(nation.salvage + effects.get("salvage", 0), 2)
    nation.science_bank += effects.get("science", 0)


@dataclass(frozen=True)
class Touched(Event):
    """Another country's choice."""

    kind = "diplomacy"
    words: str

    def text(self) -> str:
        return self.words


@dataclass(frozen=True)
class Decided(Event):
    kind = "dilemma"
    title: str
    choice: str

    def text(self) -> str:
        return f"We decided “{self.title}”: {self.choice}"


def settle_dilemmas(res: Resolution) -> None:
    hive = res.world.hive
    for seat, held in [(ALIEN, hive.dilemmas), *((n.id, n.dilemmas) for n in res.world.living)]:
        for dilemma in list(held):
            for option in [each for each in dilemma.options if each.key == dilemma.chosen]:
                _follow_through(res, seat, dilemma, option)
            if dilemma.chosen or res.week >= dilemma.until:
                held.remove(dilemma)


def _follow_through(res: Resolution, seat: int, dilemma: Dilemma, option: Option) -> None:
    res.tell(Decided(seat, dilemma.title, option_text(res.board, dilemma, option)))
    choice = res.rules.cards[dilemma.card].choices[option.key] if dilemma.card else None
    if seat != ALIEN:
        _sway(res, res.world.nation(seat), f"“{dilemma.title}”", option.effects, "")
        _drill(res, res.desk(res.world.nation(seat)), option.effects)
    if dilemma.other and not res.board.country(dilemma.other).fallen:
        other, name = res.world.nation(dilemma.other), "" if seat == ALIEN else res.names([seat])
        _sway(res, other, f"a decision in {name}" if name else UNSEEN, option.effects, "their_")
        other.book("Aid", max(-other.funds, option.effects.get("their_rus", 0)))
        if name and choice and choice.news:
            res.tell(Touched(other.id, choice.news.replace("{country}", name)))
    if choice and choice.then:
        res.world.secrets.sequels.append(Sequel(seat, choice.then, res.week + SEQUEL_WEEKS))


def _sway(res: Resolution, nation: Nation, cause: str, effects: dict[str, int], whose: str) -> None:
    """By the card's own figures, which neither a country's size nor open war multiplies."""
    morale, people = (effects.get(whose + name, 0) for name in ("morale", "population"))
    if nation.population and (morale or people):
        res.world.secrets.swings.append(Swing(nation.id, cause, morale, people))


def _drill(res: Resolution, desk: Desk, effects: dict[str, int]) -> None:
    if squad := best_squad(desk):
        gain_xp(desk, squad, max(0, effects.get("xp", 0)))
        if (weeks := effects.get("rest", 0)) > 0:
            squad.hurt_week = squad.hurt_week if squad.fit_week else res.week
            squad.fit_week = max(squad.fit_week or 0, res.week + 1) + weeks
