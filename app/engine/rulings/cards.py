"""A dilemma in the GM's own words."""

from typing import Annotated

from pydantic import Field

from app.common.refusal import Refusal
from app.engine.acts import Ruling, living_nation
from app.engine.orders import Id
from app.engine.procedures.cards import deal_card
from app.engine.resolution import Resolution
from app.engine.seats import ALIEN, SeatNumber
from app.engine.state.dealings import Option

Place = Annotated[int, Field(ge=1, le=3)]
Amounts = dict[Place, Annotated[int, Field(ge=-100, le=100)]]  # by choice
FOR_A_COUNTRY = ("rus", "salvage", "morale", "population", "science")


class DealCard(Ruling):
    country: Id  # 0 is the aliens
    title: Annotated[str, Field(min_length=1, max_length=60)]
    text: Annotated[str, Field(min_length=1, max_length=1000)]
    choices: dict[Place, Annotated[str, Field(min_length=1, max_length=200)]] = {}
    rus: Amounts = {}
    salvage: Amounts = {}
    morale: Amounts = {}
    population: Amounts = {}
    science: Amounts = {}
    ap: Amounts = {}

    def rule(self, res: Resolution) -> tuple[SeatNumber, str]:
        alien = self.country == ALIEN
        who = "the aliens" if alien else res.names([living_nation(res, self.country).id])
        if len(self.choices) < 2:
            raise Refusal("Give two or three choices.", "choices")
        amounts = {name: getattr(self, name) for name in (("ap",) if alien else FOR_A_COUNTRY)}
        options = [
            Option(
                "abc"[place - 1],
                text,
                {n: each[place] for n, each in amounts.items() if each.get(place)},
            )
            for place, text in sorted(self.choices.items())
        ]
        deal_card(res, self.country, None, (self.title, self.text), options)
        return self.country, f"the dilemma “{self.title}” is put to {who}"
