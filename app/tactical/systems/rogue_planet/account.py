"""The lines of a round, each written for those who could see it happen."""

from app.tactical.brief import Side, enemy_of
from app.tactical.system import Line
from app.tactical.systems.rogue_planet.board import Board, Unit, name_of
from app.tactical.systems.rogue_planet.moves import Spots, shift
from app.tactical.systems.rogue_planet.state import Model


class Account:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.lines: list[Line] = []

    def tell(self, side: Side, ours: str, theirs: str = "", headline: str = "") -> None:
        if ours == theirs:
            self.lines.append(Line(ours, headline=headline))
            return
        self.lines.append(Line(ours, (side,), headline))
        if theirs:
            self.lines.append(Line(theirs, (enemy_of(side),), headline))

    def seen(self, models: list[Model]) -> list[Model]:
        """Those whom their enemy can see."""
        return [each for each in models if self.board.sees(enemy_of(each.side), each.hex)]

    def move(self, unit: Unit, spots: Spots, verb: str = "moves") -> None:
        """Make the move, and tell the enemy only of the members that it sees."""
        side, before = unit[0].side, self.seen(unit)
        lost = shift(self.board, unit, spots)
        theirs = ""
        if after := self.seen(unit):
            theirs = f"{name_of(after)} {verb} to {', '.join([each.hex for each in after])}."
        elif before:
            theirs = f"{name_of(before)} moves out of sight."
        self.tell(side, f"{name_of(unit)} {verb} to {', '.join(spots)}.", theirs)
        for model in lost:
            text = f"{model.name} is left behind, and is removed from play."
            self.tell(side, text, text if self.seen([model]) else "", headline=text)
