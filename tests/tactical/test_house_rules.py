"""House rules change what they say, and whatever is accepted can be played."""

import lzma
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from app.tactical.battle import Battle, begin, finished, send, take_stance
from app.tactical.brief import HUMANS, SIDES, TIERS
from app.tactical.field import field_of
from app.tactical.ranking import fight, margin
from app.tactical.system import STANCES
from app.tactical.systems import SYSTEMS
from app.tactical.troopers import Locker, Roster
from app.web.core.templating import templates
from tests.tactical.house_rules import house_rules
from tests.tactical.kit import BRIEFS, brief, house, own, random_orders, system_named

every_system = pytest.mark.parametrize("key", SYSTEMS)
STORED = Path(__file__).parents[1] / "data/formats/2/battles.jsonl.xz"

# For a battle of up to 15 figures. Under the standard rules they take under a fifth of this.
MOST_CALLS, MOST_STORED = 5_000_000, 500_000


@every_system
def test_the_standard_file_gives_every_figure_and_is_playable(key):
    system = system_named(key)
    assert system.rules.model_fields_set == set(system.rules_type.model_fields)
    assert list(system.unplayable()) == []


@every_system
def test_a_stored_battle_that_lacks_the_optional_keys_keeps_its_figures_and_can_be_finished(key):
    battles = map(Battle.model_validate_json, lzma.decompress(STORED.read_bytes()).splitlines())
    battle = next(each for each in battles if each.system_key == key)
    rules = battle.system.rules
    assert "rounds" not in battle.rules
    assert (rules.rounds, rules.raw_per_figure, rules.tier_worth) == (6, 2, 1.4)
    assert (rules.tier_fms, rules.alien_tier_fms) == ([6, 10, 14], [12, 17, 22])
    ended = finished(battle)
    assert ended.over and ended.account[: battle.round - 1] == battle.account
    assert battle.round < ended.round <= 7


@every_system
@pytest.mark.parametrize("rounds", [1, 9])
def test_a_battle_in_which_nobody_fights_lasts_the_rounds_that_the_rules_give(key, rounds):
    battle = begin(house(key, rounds=rounds), brief(2, 2), "seed")
    for side in SIDES:
        take_stance(battle, side, own(battle.system, battle.view(side)), "hide")
    assert len(finished(battle).account) == rounds


@every_system
def test_the_comparisons_last_as_long(key):
    system = house(key, rounds=2)
    played = margin(finished(begin(system, brief(), "seed")).score())
    assert fight(system, brief(), "seed", "played") == played
    assert fight(system_named(key), brief(), "seed", "played") != played


@pytest.mark.parametrize("key", ["rogue-planet", "savage-worlds"])
@pytest.mark.parametrize(("terrain", "cover"), [("forest", "heavy"), ("plains", "light")])
def test_the_ground_is_laid_by_the_rules_thickets(key, terrain, cover):
    system = house(key, thickets={"forest": [0, 0, 100, 0]}, usual_thicket=[100, 0, 0, 0])
    state = begin(system, brief(terrain=terrain, site="terror"), "seed").truth()
    assert set(field_of(state.rows).cover.values()) == {cover}


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"tier_fms": [10, 6, 14]}, "lowest should come first"),
        ({"usual_thicket": [50, 50, 1, 0]}, "100 or less"),
        ({"cover": {"total": 9}}, "light, medium and heavy"),
    ],
)
def test_a_table_that_makes_no_sense_is_refused(changes, why):
    with pytest.raises(ValidationError, match=why):
        house("savage-worlds", **changes)


def gear(key, **changes):
    return {"gear": {key: system_named("savage-worlds").rules.gear[key].model_dump() | changes}}


def ally(**changes):
    figures = system_named("savage-worlds").rules.others["ally"].model_dump()
    return {"others": {"ally": figures | changes}}


UNPLAYABLE = {
    "cortex": {"zones": {f"terrain_{n}": {"Field": "open"} for n in range(2000)}},
    "cortex.usual_zones": {"usual_zones": {"Fi\0eld": "open"}},
    "cortex.objectives": {"objectives": {"wreck": "Wr\0eck"}},
    "rogue-planet.actions": {"actions": 7, "rounds": 12},
    "savage-worlds.others.ally.loadouts.1": ally(loadouts=[[], ["grenade"] * 13]),
    "savage-worlds.gear.rifle.rof": gear("rifle", blast=2),
    "savage-worlds.gear.lamp.keywords": gear("lamp", keywords=["Lamp", "Lamp"]),
}


@pytest.mark.parametrize("fault", UNPLAYABLE)
def test_what_a_new_campaign_is_refused_still_reads_and_is_named_by_its_key(fault):
    system = house(fault.partition(".")[0], **UNPLAYABLE[fault])
    assert [key for key, _ in system.unplayable()] == [fault]


@contextmanager
def within(calls):
    """Work is counted in function calls, so the bound is the same on every machine."""
    left, before = calls, sys.gettrace()

    def count(*_):
        nonlocal left
        left -= 1
        assert left, f"it took more than {calls:,} calls"

    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(before)


def play_out(system, troops, whim):
    """One round has orders picked at random, and the rest go by stances picked at random."""
    battle, ordered = begin(system, troops, str(whim.random())), whim.randint(1, 3)
    while not battle.over:
        for side in SIDES:
            figures = own(system, battle.view(side))
            take_stance(battle, side, figures[::2], whim.choice(list(STANCES)))
            if battle.round == ordered:
                random_orders(battle, side, whim)
            send(battle, side, bots=[])
    return battle


def go_home(battle, whim):
    system, troopers = battle.system, battle.troopers()
    roster = Roster([t for t in troopers if not t.dead], Locker(squad=1), battle.brief.tier)
    system.come_home(roster, [each for each in troopers if each.dead])
    if refits := system.refits(roster):
        system.refit(roster, whim.choice(refits).step)
    return [system.stores(roster), *(system.describe(t, roster.tier) for t in roster.troopers)]


@every_system
@given(data=st.data())
def test_any_accepted_rules_play_a_battle_to_its_end_in_bounded_work_and_space(key, data):
    system, whim = data.draw(house_rules(key)), Random(data.draw(st.integers()))
    tiers = {name: data.draw(st.integers(1, TIERS)) for name in ("tier", "alien_tier")}
    troops = BRIEFS[data.draw(st.sampled_from(list(BRIEFS)))].model_copy(update=tiers)
    with within(MOST_CALLS):
        battle = play_out(system, troops, whim)
        go_home(battle, whim)
    templates.get_template(f"rules/systems/{key}.html").render(figures=system.rules)
    assert len(battle.account) <= system.rules.rounds
    assert len(battle.model_dump_json()) <= MOST_STORED


def test_a_hoard_of_grenades_is_weighed_once_and_not_for_each():
    """Troopers may buy as many as they like."""
    troops = brief(5, 1)
    for trooper in troops.troopers:
        trooper.gear = ["grenade"] * 10_000
    battle = begin(system_named("savage-worlds"), troops, "seed")
    view = battle.view(HUMANS)
    with within(150_000):
        assert battle.system.autoplay(view, [], {})


def test_the_bound_on_work_stops_a_battle_that_never_ends():
    battle = begin(system_named("cortex"), brief(1, 1), "seed")
    with pytest.raises(AssertionError, match="more than 10,000 calls"), within(10_000):
        while True:
            battle.view(HUMANS)
