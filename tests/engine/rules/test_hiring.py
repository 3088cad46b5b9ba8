import pytest

from tests.kit import ALPHA, DROPSHIP, Game


def populations(game, weeks):
    seen = []
    for _ in range(weeks):
        game.end_week()
        seen.append(game.us.population)
    return seen


@pytest.mark.parametrize(
    ("style", "unit", "cost"),
    [
        ("wealthy", "infantry", 2),
        ("balanced", "infantry", 1),
        ("manpower", "infantry", 0.5),
        ("manpower", "special_forces", 4),
        ("manpower", "science_team", 2),
        ("manpower", "engineer_team", 2),
    ],
)
def test_hiring_is_paid_for_when_orders_close(style, unit, cost):
    game = Game(style)
    game.order("hire", unit=unit, base=1, count=3)
    game.advance()
    assert game.us.funds == 30 - 3 * cost


def test_a_squad_hired_in_week_1_is_usable_in_week_2(game):
    game.order("hire", unit="infantry", base=1)
    contact = game.sight("E3")
    assert "not ready until week 2" in game.refusal("deploy", contact=contact, squads=[3])
    game.end_week()
    assert game.squad(3).ready


@pytest.mark.parametrize(
    ("style", "unit", "count", "expected"),
    [
        ("wealthy", "infantry", 3, [98, 99, 100]),
        ("balanced", "special_forces", 2, [99, 100, 100]),
        ("wealthy", "infantry", 1, [100, 100, 100]),
        ("wealthy", "science_team", 3, [100, 100, 100]),
        ("manpower", "infantry", 3, [100, 100, 100]),
    ],
)
def test_squads_past_the_first_cost_population_for_a_while(style, unit, count, expected):
    game = Game(style)
    game.order("hire", unit=unit, base=1, count=count)
    assert populations(game, 3) == expected


def test_splitting_the_order_does_not_dodge_the_penalty(game):
    game.order("hire", unit="infantry", base=1)
    game.order("hire", unit="special_forces", base=1)
    assert populations(game, 1) == [99]


def test_only_what_hiring_took_comes_back(game):
    game.us.population = 50
    game.order("hire", unit="infantry", base=1, count=2)
    assert populations(game, 3) == [49, 50, 50]


def test_a_barracks_holds_ten_squads_counting_those_on_the_way(game):
    assert "room for only 8" in game.refusal("hire", unit="infantry", base=1, count=9)
    game.order("hire", unit="infantry", base=1, count=8)
    assert "no barracks room" in game.refusal("hire", unit="infantry", base=1)


def test_room_is_needed_only_by_the_time_the_squad_arrives(game):
    base = game.give_base("E8")
    game.order("build", facility="barracks", base=base)
    game.play_to(2)
    assert "no barracks room" in game.refusal("hire", unit="infantry", base=base)
    game.play_to(3)
    assert game.order("hire", unit="infantry", base=base).cost == 2


def test_teams_need_no_laboratory_to_be_hired(game):
    assert game.order("hire", unit="science_team", base=game.give_base("E8")).cost == 2


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"unit": "special_forces", "count": 8}, "costs 32 RUs, and you have 30"),
        ({"unit": "large_squad"}, "until the war is public"),
        ({"unit": "armoured_squadron"}, "not on the market"),
        ({"unit": "clone_squad"}, "not on the market"),
        ({"unit": "interceptor"}, "not on the market"),
        ({"unit": "infantry", "base": 2}, "no such base"),
    ],
)
def test_an_impossible_hire_is_refused(game, fields, reason):
    assert reason in game.refusal("hire", **{"base": 1} | fields)


def test_a_dismissed_squad_refunds_nothing_and_leaves_its_gear(game):
    game.give("firearms", squad=ALPHA)
    game.order("dismiss", what="squad", id=ALPHA)
    game.advance()
    assert (len(game.us.squads), game.us.funds) == (1, 30)
    assert game.owned("firearms")[0].spare


def test_a_team_can_be_dismissed_once(game):
    game.order("dismiss", what="team", id=1)
    assert "no such team" in game.refusal("dismiss", what="team", id=1)


def test_a_squad_sent_to_a_fight_cannot_be_dismissed(game):
    contact = game.sight("E4", arrives=2)
    game.end_week()
    game.order("deploy", contact=contact, squads=[ALPHA], transports={ALPHA: DROPSHIP})
    assert "already been sent" in game.refusal("dismiss", what="squad", id=ALPHA)
