"""A deal or a call need not wait for the phase to end."""

from pydantic import Field

from app.engine import sheets
from app.engine.acts import Act, living_nation
from app.engine.orders import Id
from app.engine.resolution import Resolution
from app.engine.rules.calls import CallForHelp, TurnDown, carry_calls
from app.engine.rules.deals import AnswerDeal, OfferDeal, WithdrawDeal, carry_deals
from app.engine.state.board import ORDERS


class AtOnce(Act):
    """It does what the order would do on a sheet, and the other side hears straight away."""

    country: Id
    order: OfferDeal | AnswerDeal | WithdrawDeal | CallForHelp | TurnDown = Field(
        discriminator="kind"
    )

    def apply(self, res: Resolution) -> None:
        booked = [len(nation.ledger) for nation in res.world.nations]
        refusal = sheets.apply(res.desk(living_nation(res, self.country)), self.order).refusal
        if refusal:
            raise refusal
        carry_deals(res)
        carry_calls(res)
        for nation, before in zip(res.world.nations, booked, strict=True):
            for entry in nation.ledger[before:]:
                entry.early = res.board.phase == ORDERS
