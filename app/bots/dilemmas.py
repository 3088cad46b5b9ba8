"""Taking the choice that is worth most, if any is worth more than leaving the card alone."""

from app.bots.prices import between, prices
from app.engine.desk import AlienDesk, Desk
from app.engine.plans import Draft
from app.engine.rules.dilemmas import Decide, open_dilemmas
from app.engine.sheets import D
from app.engine.state.dealings import Dilemma


def decide(draft: Draft[D]) -> None:
    for dilemma in open_dilemmas(draft.desk):
        worth = worth_of(draft.desk, dilemma)
        for key in sorted(worth, key=worth.__getitem__, reverse=True):
            if worth[key] <= 0 or draft.add(Decide(dilemma=dilemma.id, choice=key)):
                break


def worth_of(desk: Desk | AlienDesk, dilemma: Dilemma) -> dict[str, float]:
    price = prices(desk) if isinstance(desk, Desk) else _hives_prices(desk, dilemma.other)
    return {
        option.key: sum(price.get(name, 0) * amount for name, amount in option.effects.items())
        for option in dilemma.options
    }


def _hives_prices(desk: AlienDesk, other: int | None) -> dict[str, float]:
    """Fear is worth most where it is about to cost lives."""
    hive, countries = desk.hive, len(desk.board.countries)
    morale = hive.readings[other - 1].morale if other else 100
    fed = hive.landings / (desk.catalogue.feeding.landings * countries)
    return {
        "ap": between(hive.ap / countries, (3, 1.3), (10, 0.7)),
        "landings": between(fed, (0, 2), (1, 0.8)),
        "their_morale": -between(morale, (40, 0.9), (100, 0.45)),
        "their_population": -between(morale, (40, 1.1), (100, 1.6)),
    }
