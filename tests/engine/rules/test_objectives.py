import pytest

from app.engine.formulas.money import upkeep
from app.engine.procedures.fight_report import Fought
from tests.kit import ALPHA, BRAVO, FAR, JET, Game

ARSENAL, PSIONICS, CLONES, UMBRELLA = 1, 2, 3, 4
PROJECTS = {
    ARSENAL: "project_anvil",
    PSIONICS: "project_lantern",
    CLONES: "project_orchard",
    UMBRELLA: "project_canopy",
}


def with_project(objective):
    game = Game(dice={"objective": objective})
    game.know(PROJECTS[objective])
    return game


def armed(squads):
    game = with_project(ARSENAL)
    game.give("anvil_rifles")
    for _ in range(squads):
        game.give("anvil_rifles", squad=game.give("infantry"))
    return game


def covered(game, radar=True, interceptor=True):
    """Two stations and an interceptor at E3, and again at E7, reach every inhabited hex."""
    south = game.give_base("E7", "hangar", "radar", *["radar"] * radar)
    game.give("radar")
    if interceptor:
        game.give("interceptor", base=south)
    game.end_week()
    return game


def test_each_country_is_dealt_an_objective_and_told_only_its_own():
    game = Game(dice={"objective": [ARSENAL, PSIONICS, UMBRELLA]})
    assert "Your objective is Arsenal" in game.reports("objective")
    assert "Your objective is Umbrella" in game.reports("objective", FAR)
    assert "Umbrella" not in game.reports()


@pytest.mark.parametrize("objective", PROJECTS)
def test_only_a_countrys_own_secret_project_opens(objective):
    game = Game(dice={"objective": objective})
    game.know("alien_origins")
    game.end_week()
    assert {lead.topic for lead in game.us.leads} & {*PROJECTS.values()} == {PROJECTS[objective]}


@pytest.mark.parametrize(("squads", "met"), [(3, False), (4, True)])
def test_the_arsenal_is_four_squads_carrying_the_rifles(squads, met):
    game = armed(squads)
    game.end_week()
    assert ("Arsenal is achieved" in game.reports("objective")) == met


def test_an_objective_once_met_stays_met_and_is_told_once():
    game = armed(4)
    game.end_week()
    game.order("stow", gear=2)
    game.play_to(4)
    assert (game.us.objective_week, game.reports("objective").count("is achieved")) == (1, 1)


def test_the_arsenal_gives_new_squads_rifles_that_cannot_be_sold_or_moved():
    game = armed(4)
    game.end_week()
    assert game.order("hire", unit="infantry", base=1).cost == 2
    game.end_week()
    [rifles] = game.owned("laser_rifles")
    assert rifles.squad == game.us.squads[-1].id
    assert "cannot be sold" in game.refusal("sell", what="gear", id=rifles.id)
    assert "stays with its squad" in game.refusal("stow", gear=rifles.id)
    game.order("dismiss", what="squad", id=rifles.squad)
    game.advance()
    assert game.owned("laser_rifles") == []


def test_a_level_four_squad_trains_for_four_weeks_and_gains_four_fm():
    game = with_project(PSIONICS)
    game.squad(ALPHA).picks = "rrr"
    game.order("train", squad=ALPHA)
    game.play_to(4)
    assert "in training" in game.refusal("deploy", contact=game.sight("E3"), squads=[ALPHA])
    assert game.us.objective_week is None
    game.end_week()
    assert "Psionic corps is achieved" in game.reports("objective")
    game.order("deploy", contact=game.sight("E3"), squads=[ALPHA])
    game.end_week()
    assert game.told(Fought)[0].fight.ours == 13 * (2 + 4)


def test_training_takes_one_squad_of_level_four_or_more():
    game = with_project(PSIONICS)
    game.squad(ALPHA).picks = "rr"
    assert "level 4 or more" in game.refusal("train", squad=ALPHA)
    game.squad(ALPHA).picks = game.squad(BRAVO).picks = "rrr"
    game.order("train", squad=ALPHA)
    assert "no more places" in game.refusal("train", squad=BRAVO)


def test_training_needs_that_objective_and_its_project():
    for game in (Game(dice={"objective": PSIONICS}), with_project(ARSENAL)):
        assert "no such training" in game.refusal("train", squad=ALPHA)


@pytest.mark.parametrize(("count", "met"), [(5, False), (6, True)])
def test_the_clone_army_is_six_squads_that_cost_no_upkeep_or_population(count, met):
    game = with_project(CLONES)
    game.us.build_bank = 6 * 30
    game.order("manufacture", blueprint="clone_squad", base=1, count=count)
    game.end_week()
    assert ("Clone army is achieved" in game.reports("objective")) == met
    assert (len(game.us.squads), upkeep(game.desk()), game.us.population) == (2 + count, 33, 100)


@pytest.mark.parametrize(
    ("radar", "interceptor", "met"),
    [(True, True, True), (False, True, False), (True, False, False)],
)
def test_the_umbrella_is_radar_and_interceptors_over_every_inhabited_hex(radar, interceptor, met):
    game = covered(with_project(UMBRELLA), radar, interceptor)
    assert ("Umbrella is achieved" in game.reports("objective")) == met


def test_under_the_umbrella_interceptors_react_from_the_hangar():
    game = covered(with_project(UMBRELLA))
    game.order("intercept", aircraft=JET, contact=game.sight("E5", arrives=3))
    game.load(air=5)
    game.end_week()
    assert "shot down" in game.reports("interception")


def test_no_objective_is_met_without_the_secret_project():
    assert covered(Game(dice={"objective": UMBRELLA})).us.objective_week is None


def test_a_sympathizer_can_no_longer_meet_its_old_objective():
    game = armed(4)
    game.swear()
    game.end_week()
    assert game.us.objective_week is None
