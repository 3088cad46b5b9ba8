import json

import pytest
from click.testing import CliRunner

from app.cli import main
from app.tactical.brief import aliens_for, troopers_for
from app.tactical.ranking import comparisons, margin, standing
from app.tactical.system import Score
from app.tactical.trials import mean_die
from app.tactical.troopers import trooper_name
from tests.tactical.kit import brief, system_named


@pytest.mark.parametrize(("objective", "expected"), [(True, 0.65), (False, 0.15)])
def test_the_margin_is_their_losses_less_ours_and_a_quarter_for_the_objective(objective, expected):
    assert (
        margin(Score(humans_lost=0.2, aliens_lost=0.6, objective=objective, over=True)) == expected
    )


def test_a_margin_beats_those_below_it_and_ties_with_its_equals():
    assert standing(0.25, [-1, 0, 0.25, 0.25, 1]) == (2, 2)


@pytest.mark.parametrize(("played", "die"), [([-1], 1), ([9], 100), ([0, 1, 2, 3], 50.5)])
def test_the_mean_die_runs_from_1_to_100_and_is_even_for_the_pool_itself(played, die):
    assert mean_die(played, [0, 1, 2, 3]) == die


def test_the_comparisons_are_99_battles_by_healthy_troopers_in_issued_gear():
    system, hurt = system_named("cortex"), brief(2, 2)
    for trooper in hurt.troopers:
        trooper.wounds = trooper.shaken = 2
    margins = comparisons(system, hurt, "seed")
    assert margins == comparisons(system, brief(2, 2), "seed")
    assert len(margins) == 99
    assert len(set(margins)) > 2


@pytest.mark.parametrize(
    ("troopers", "ratio", "tiers", "aliens"),
    [
        (10, 1, (1, 1), 10),
        (10, 1.5, (2, 2), 15),
        (10, 1, (2, 1), 14),
        (10, 1, (1, 2), 7),
        (5, 9, (1, 1), 10),  # at most twice as many
        (12, 0.01, (1, 1), 4),  # and at least a third
    ],
)
def test_the_aliens_are_fitted_to_the_ratio_of_forces(troopers, ratio, tiers, aliens):
    assert aliens_for(troopers, ratio, *tiers, 1.4) == aliens


@pytest.mark.parametrize(
    ("ratio", "tiers", "troopers"),
    [(0.2, (1, 1), 24), (1, (1, 1), 24), (1.5, (1, 1), 16), (1, (2, 1), 17), (9, (1, 1), 12)],
)
def test_a_full_field_keeps_the_odds_with_a_smaller_spearhead(ratio, tiers, troopers):
    assert troopers_for(ratio, *tiers, 1.4) == troopers
    assert aliens_for(troopers, ratio, *tiers, 1.4) == (24 if ratio >= 1 else 8)


def test_a_thousand_troopers_have_a_thousand_names():
    assert len({trooper_name(number) for number in range(1000)}) == 1000


def test_the_command_gives_the_same_die_for_the_same_seed():
    words = ["battle", "simulate", "--system", "cortex", "--games", "8", "--seed", "3", "--json"]
    first, second = (json.loads(CliRunner().invoke(main, words).stdout) for _ in range(2))
    assert (first["games"], first["mean_die"]) == (8, second["mean_die"])
