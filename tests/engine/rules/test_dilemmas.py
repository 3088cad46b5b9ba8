import pytest

from app.engine.procedures.cards import Dealt, consequences
from app.engine.ruleset.reading import RulesetError, standard
from app.engine.rulings.cards import DealCard
from app.engine.seats import ALIEN
from app.engine.state.dealings import Dilemma, Option
from tests.kit import NEIGHBOUR, US, Game
from tests.kit.land import board
from tests.kit.rules import changed


def with_only(*keys, **fields):
    """In week 2, with the first card that can be drawn before it."""
    dropped = {f"cards.{key}": None for key in standard().cards if key not in keys}
    game = Game(rules=changed({"dilemmas.enabled": True} | dropped), dice={"card": 1}, **fields)
    assert game.us.dilemmas == []
    game.end_week()
    return game


def test_there_are_enough_cards_and_every_choice_costs_and_gains():
    cards = standard().cards.values()
    assert sum(card.seat == "country" for card in cards) >= 30
    assert any(card.seat == "alien" for card in cards)
    for card in cards:
        for choice in card.choices.values():
            dealt = Dilemma(1, None, card.title, card.text, [], 1, NEIGHBOUR)
            effects = consequences(
                board("wealthy"), dealt, Option("a", choice.text, choice.effects)
            )
            assert {gain for _, gain in effects} == {True, False}, choice.text


def test_a_choice_does_just_what_it_says_whatever_the_war_multiplies():
    game = with_only("dam", hot_since=1)
    game.us.morale, game.us.population = 50, 50
    effects, funds = standard().cards["dam"].choices["hire"].effects, game.us.funds
    assert game.order("decide", dilemma=1, choice="hire").balance == funds + effects["rus"]
    assert "decided already" in game.refusal("decide", dilemma=1, choice="clear")
    assert "No such decision" in game.refusal("decide", dilemma=2, choice="clear")
    game.end_week()
    assert (game.us.morale, game.us.dilemmas) == (50 + effects["morale"], [])
    assert game.squad(1).level > 1
    assert f"We decided “{standard().cards['dam'].title}”: " in game.reports("dilemma")
    assert "We decided" not in game.reports("dilemma", NEIGHBOUR)


def test_a_card_left_alone_changes_nothing_and_never_returns():
    game, plain = with_only("dam"), Game()
    game.play_to(9)
    plain.play_to(9)
    assert (game.us, len(game.told(Dealt))) == (plain.us, 1)


def test_a_card_waits_for_its_cause():
    game = with_only("captive_song")
    assert game.us.dilemmas == []
    game.us.captives = ["pale"]
    game.end_week()
    assert [each.card for each in game.us.dilemmas] == ["captive_song"]


@pytest.mark.parametrize(("choice", "cards"), [("hire", ["editor"]), ("buy", [])])
def test_one_choice_has_a_sequel_three_weeks_later(choice, cards):
    game = with_only("reporter", "editor")
    game.order("decide", dilemma=1, choice=choice)
    game.play_to(5)
    assert [each.card for each in game.us.dilemmas] == cards


def test_a_neighbour_feels_a_choice_and_is_told():
    game = with_only("refugees")
    game.order("decide", dilemma=1, choice="question")
    game.end_week()
    lost = standard().cards["refugees"].choices["question"].effects["their_morale"]
    assert game.nation(NEIGHBOUR).morale == 100 + lost
    assert "Aldmark has questioned our refugees" in game.reports("diplomacy", NEIGHBOUR)


def test_the_hives_choice_is_felt_as_unexplained_fear():
    game = with_only("brood")
    game.order("decide", ALIEN, dilemma=1, choice="loose")
    game.end_week()
    assert "more afraid than anything" in game.reports("weekly")
    assert "brood" not in game.reports()


def test_the_gm_deals_a_card_of_their_own_even_by_the_book():
    game, choices = Game(), {1: "Pay", 2: "Wait"}
    game.amend(
        DealCard(
            country=US,
            title="Toll",
            text="A troll.",
            choices=choices,
            rus={1: -31, 2: 4},
            reason="Fun",
        )
    )
    assert "That costs 31 RUs" in game.refusal("decide", dilemma=1, choice="a")
    assert game.order("decide", dilemma=1, choice="b").words == "Toll: Wait (+4 RUs)"


def test_science_that_is_lost_comes_out_of_the_next_work():
    game = Game()
    game.order("research", topic="laser_weaponry", base=1)
    game.amend(
        DealCard(
            country=US, title="T", text="T", choices={1: "A", 2: "B"}, science={1: -99}, reason="R"
        )
    )
    game.order("decide", dilemma=1, choice="a")
    game.end_week()
    assert not any(each.points for each in game.world.secrets.progress)
    assert -99 < game.us.science_bank < 0


@pytest.mark.parametrize(
    "change", [{"effects": {"ap": 1}}, {"effects": {"their_rus": 1}}, {"then": "brood"}]
)
def test_a_card_that_cannot_work_is_refused_by_its_key(change):
    with pytest.raises(RulesetError, match=r"cards\.dam\.choices\.hire\."):
        changed({"cards.dam.choices.hire": change})
