"""Putting a dilemma before a seat, and the words for what a choice does."""

from dataclasses import dataclass

from app.common.words import plural, signed
from app.engine.events import Event
from app.engine.resolution import Resolution
from app.engine.seats import ALIEN
from app.engine.state.board import Board
from app.engine.state.dealings import Dilemma, Option

UNITS = {
    "rus": "RUs",
    "science": "science points",
    "xp": "XP for your best squad",
    "ap": "AP",
    "landings": "landings toward the ship's strength",
}


@dataclass(frozen=True)
class Dealt(Event):
    kind = "dilemma"
    dilemma: Dilemma

    def text(self) -> str:
        card = self.dilemma
        return f"To be decided by the end of week {card.until}: {card.title}.\n{card.text}"


def deal_card(
    res: Resolution,
    seat: int,
    card: str | None,
    words: tuple[str, str],
    options: list[Option],
    other: int | None = None,
) -> None:
    """`words` are its title and its text."""
    secrets, holder = res.world.secrets, res.world.hive if seat == ALIEN else res.world.nation(seat)
    met = secrets.dealt[str(seat)] = (*secrets.dealt.get(str(seat), ()), card or "")
    secrets.dealt_weeks[str(seat)], until = res.week, res.week + res.rules.dilemmas.weeks - 1
    holder.dilemmas.append(dilemma := Dilemma(len(met), card, *words, options, until, other))
    res.tell(Dealt(seat, dilemma.clone()))


def consequences(board: Board, dilemma: Dilemma, option: Option) -> list[tuple[str, bool]]:
    """Each effect in words, and whether it is a gain for whoever chooses."""
    other = board.country(dilemma.other).name if dilemma.other else ""
    hostile = "ap" in option.effects or "landings" in option.effects
    found = []
    for effect, amount in option.effects.items():
        name = effect.removeprefix("their_")
        unit = "RU" if name == "rus" and abs(amount) == 1 else UNITS.get(name, name)
        words, gain = f"{signed(amount)} {unit}", amount > 0
        if effect == "rest":
            words, gain = f"your best squad rests for {plural(amount, 'week')}", False
        elif name != effect:
            words, gain = f"{words} for {other}", gain != hostile
        found.append((words, gain))
    return found


def option_text(board: Board, dilemma: Dilemma, option: Option) -> str:
    effects = ", ".join(words for words, _ in consequences(board, dilemma, option))
    return f"{option.text} ({effects})" if effects else option.text
