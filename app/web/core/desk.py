"""What a country's or the alien's page is drawn from: its desk, with its sheet carried out."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, cast

from app.campaigns.turns.orders import why_not_by
from app.common.refusal import Refusal
from app.engine.orders import Order
from app.engine.sheets import Checked, D, Line, apply, barred, check, parse, recall
from app.store.checkpoints import last_of_turn
from app.store.desks import desk_key, load_desk, shared_desk
from app.store.sheets import Sheet, load_sheets
from app.web.core.access import SeatContext
from app.web.core.cache import T, cached
from app.web.core.forms import fields_of


@dataclass(frozen=True)
class Alert:
    """Something that needs attention, and the way to its remedy."""

    text: str
    remedy: str
    url: str
    urgent: bool = False


class DeskContext(SeatContext, Generic[D]):
    _scratch: D | None = None  # a copy of the desk, on which orders are tried

    @cached_property
    def sheet(self) -> Sheet | None:
        seat = self.seat.number
        return load_sheets(self.db, self.campaign, self.turn, seat).get(seat)

    @cached_property
    def opening(self) -> D:
        """The desk as the phase opened."""
        return cast(D, shared_desk(self.db, self.campaign, self.checkpoint, self.seat.number))

    @cached_property
    def desk(self) -> D:
        """With the sheet's orders carried out."""
        return self._checked.after

    @cached_property
    def lines(self) -> list[Line]:
        return self._checked.lines

    @cached_property
    def _checked(self) -> Checked[D]:
        if not (sheet := self.sheet) or not sheet.rows:
            return Checked([], self.opening)
        return cached((self._desk_key, self._sheet_key), lambda: check(self.opening, sheet.orders))

    @cached_property
    def _desk_key(self) -> Hashable:
        return desk_key(self.db, self.campaign, self.checkpoint, self.seat.number)

    @cached_property
    def _sheet_key(self) -> str:
        return repr(
            [row.given for row in self.sheet.rows if not row.standing] if self.sheet else []
        )

    @cached_property
    def barred(self) -> str | None:
        return barred(self.desk)

    @cached_property
    def open(self) -> bool:
        """Whether orders can be given from this page."""
        return self.may_act and not self.barred

    def why_not(self, order: Order) -> str | None:
        if reason := why_not_by(self.author, order):
            return reason
        self._scratch = self._scratch or cast(D, self.desk.clone())
        if refusal := apply(self._scratch, order).refusal:
            return refusal.reason  # a refused order changes nothing, so the copy serves again
        self._scratch = None
        return None

    def cached(self, *what: Hashable, caller: Callable[[], T], any_sheet: bool = False) -> T:
        """Work something out once for this desk and sheet. Templates use it with `call`.

        `what` names it, and all else that it depends on. It must hold no form that posts, since
        a form's token belongs to one browser.
        """
        if self.forms.key:  # what was typed may be shown
            return caller()
        return cached((self._desk_key, any_sheet or self._sheet_key, self.past, *what), caller)

    def typed_order(self, key: str) -> Order | None:
        """The order in a form that has come back, refused or to be worked out."""
        try:
            return parse(fields_of(self.forms.typed)) if self.forms.key == key else None
        except Refusal:
            return None

    def too_late(self) -> str:
        """Says what the order was, since its form may no longer be on the page."""
        typed = self.forms.typed
        turn = str(typed.get("_turn", ""))[:9]
        then = turn.isdecimal() and last_of_turn(self.db, self.campaign, int(turn))
        if not then or then.turn == self.turn:
            return super().too_late()
        ended = f"Week {then.week}'s {then.phase.title()} phase had already ended."
        desk = load_desk(self.db, self.campaign, then, self.seat.number)
        line = check(desk, [recall(fields_of(typed))]).lines[0]
        return ended if line.refusal else f"{ended} It was: “{line.words}”."
