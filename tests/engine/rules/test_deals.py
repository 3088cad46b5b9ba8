from contextlib import suppress
from random import Random

import pytest

from app.common.refusal import Refusal
from app.engine.at_once import AtOnce
from app.engine.rules.weekly import WeeklyReport
from app.engine.state.affairs import Lead
from tests.kit import FAR, NEIGHBOUR, US, Game
from tests.kit.game import order
from tests.kit.rules import changed


@pytest.fixture
def game():
    game = Game()
    game.nation(NEIGHBOUR).salvage = 5
    return game


def at_once(game, seat, kind, **fields):
    game.amend(AtOnce(country=seat, order=order(kind, **fields)))


def offer(game, **terms):
    at_once(game, US, "offer", country=NEIGHBOUR, **terms or {"rus": 4, "for_salvage": 3})


def answer(game, accept=True, **fields):
    at_once(game, NEIGHBOUR, "answer", country=US, number=1, accept=accept, **fields)


def booked(game, seat):
    return sum(each.rus for each in game.nation(seat).ledger if each.what == "Deals")


def test_both_sides_wait_in_escrow_and_change_hands_as_the_week_ends(game):
    offer(game)
    answer(game)
    assert (game.us.funds, game.us.salvage, game.nation(NEIGHBOUR).salvage) == (26, 0, 2)
    game.end_week()
    assert (game.us.salvage, booked(game, US), booked(game, NEIGHBOUR)) == (3, -4, 4)
    assert game.told(WeeklyReport)[0].accounts["Deals"] == -4
    assert game.us.deals == game.nation(NEIGHBOUR).deals == []


def test_a_refusal_returns_the_escrow_with_its_reason(game):
    offer(game)
    answer(game, False, reason="Too dear")
    assert game.us.funds == 30
    assert "Brevia declines our offer of 4 RUs for 3 salvage. “Too dear”" in game.reports("deal")


def test_an_offer_lapses_after_two_weeks(game):
    offer(game)
    game.play_to(2)
    assert game.nation(NEIGHBOUR).deals
    game.play_to(3)
    assert (booked(game, US), game.nation(NEIGHBOUR).deals) == (4, [])


def test_taking_back_beats_an_acceptance_that_crosses_it(game):
    offer(game)
    game.order("take_back", country=NEIGHBOUR, number=1)
    game.order("answer", NEIGHBOUR, country=US, number=1, accept=True)
    game.end_week()
    assert (game.us.salvage, booked(game, US), game.nation(NEIGHBOUR).salvage) == (0, 0, 5)


def test_an_accepted_deal_binds_and_an_answer_fits_only_its_own_offer(game):
    offer(game)
    at_once(game, US, "take_back", country=NEIGHBOUR, number=1)
    offer(game, rus=1, for_salvage=5)
    with pytest.raises(Refusal, match="no longer stands"):
        answer(game)
    at_once(game, NEIGHBOUR, "answer", country=US, number=2, accept=True)
    assert "has been answered" in game.refusal("take_back", country=NEIGHBOUR, number=2)


def points(game, seat, topic):
    found = [
        each for each in game.world.secrets.progress if (each.country, each.topic) == (seat, topic)
    ]
    return sum(each.points for each in found)


def test_notes_give_a_fixed_sum_once_and_a_second_lot_falls_through_whole(game):
    for seller in (NEIGHBOUR, FAR):
        game.know("laser_weaponry", seat=seller)
        at_once(game, US, "offer", country=seller, rus=3, for_notes="laser_weaponry")
        at_once(game, seller, "answer", country=US, number=1, accept=True)
    game.end_week()
    assert (points(game, US, "laser_weaponry"), booked(game, US), booked(game, FAR)) == (25, -3, 0)
    assert "no use" in game.refusal("offer", country=FAR, rus=1, for_notes="laser_weaponry")


def test_notes_on_a_topic_that_is_not_open_are_neither_named_nor_taken(game):
    game.know("plasma_weapons")
    offer(game, notes="plasma_weapons", for_rus=1)
    assert (
        "plasma" not in (game.reports(seat=NEIGHBOUR) + repr(game.nation(NEIGHBOUR).deals)).lower()
    )
    with pytest.raises(Refusal, match="no use"):
        answer(game)


def test_nothing_of_a_secret_project_is_for_sale(game):
    game.us.objective = "arsenal"
    game.us.leads.append(Lead("project_anvil"))
    assert "no use" in game.refusal("offer", country=FAR, rus=1, for_notes="project_anvil")
    game.know("project_anvil")
    game.give("anvil_rifles")
    assert "no notes" in game.refusal("offer", country=FAR, notes="project_anvil", for_rus=1)
    assert "not gear that" in game.refusal("offer", country=FAR, gear="anvil_rifles", for_rus=1)


def test_gear_that_its_buyer_cannot_make_can_still_be_carried(game):
    game.know("laser_weaponry")
    game.give("laser_rifles")
    offer(game, gear="laser_rifles", for_rus=5)
    answer(game)
    game.end_week()
    game.order("equip", NEIGHBOUR, id=1, item="laser_rifles")
    assert game.owned("laser_rifles") == []
    assert "laser_rifles" not in game.desk(NEIGHBOUR).catalogue.blueprints


@pytest.mark.parametrize("terms", [{"aid": False}, {"rules": changed({"deals.enabled": False})}])
def test_a_campaign_without_aid_or_by_the_book_has_no_deals(terms):
    game = Game(**terms)
    assert "no deals" in game.refusal("offer", country=FAR, rus=1, for_salvage=1)
    assert "no deals" in game.refusal("call", contact=game.sight("E4"), to=[FAR])


@pytest.mark.parametrize("seed", range(5))
def test_no_run_of_deals_makes_or_loses_anything(game, seed):
    def wealth():
        nations = game.world.nations
        flares = sum(gear.kind == "flares" for nation in nations for gear in nation.gear)
        return sum(each.salvage for each in nations), flares

    random, seats, funds = Random(seed), (US, NEIGHBOUR, FAR), 0
    game.give("flares")
    before = wealth()
    for week in range(1, 5):
        for _ in range(80 if week < 3 else 0):
            seat, other = random.sample(seats, 2)
            lots = [{"rus": 1.5}, {"salvage": 2}, {"gear": "flares"}]
            gives, asks = (
                random.choice(lots),
                {f"for_{k}": v for k, v in random.choice(lots).items()},
            )
            known = [
                each.number for each in game.nation(seat).deals if other in (each.proposer, each.to)
            ]
            number = {"number": random.choice(known or [1])}
            kind, fields = random.choice(
                [
                    ("offer", gives | asks),
                    ("take_back", number),
                    ("answer", number | {"accept": random.random() < 0.8}),
                ]
            )
            with suppress(Refusal):
                at_once(game, seat, kind, country=other, **fields)
        game.end_week()
        funds += sum(booked(game, seat) for seat in seats)
    assert (wealth(), funds) == (before, 0)
    assert any(nation.tally.get("deal") for nation in game.world.nations)


def test_money_cannot_be_swapped_for_money(game):
    assert "one side only" in game.refusal("offer", country=NEIGHBOUR, rus=24, for_rus=30)


def test_gear_that_is_taken_back_returns_to_the_base_that_it_left(game):
    game.give_base("E8", "barracks")
    flares = game.give("flares")
    next(each for each in game.us.gear if each.id == flares).base = 2
    offer(game, gear="flares", for_salvage=1)
    at_once(game, US, "take_back", country=NEIGHBOUR, number=1)
    assert [each.base for each in game.us.gear if each.kind == "flares"] == [2]
