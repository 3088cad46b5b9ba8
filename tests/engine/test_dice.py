from collections import Counter

from app.engine.dice import roll
from tests.kit import FAR, JET, US, WINGMAN, Game

SECRET, OTHER = "01" * 32, "02" * 32
HONEST = {"science": None, "detect": None, "air": None}


def faces(secret, count=40):
    return [roll(secret, f"1:test:{subject}", 6) for subject in range(count)]


def rolled(game):
    return {each.key: each.value for each in game.rolls}


def test_a_roll_depends_on_the_secret_and_the_key_alone():
    assert faces(SECRET) == faces(SECRET) != faces(OTHER)


def test_every_face_comes_up_about_as_often():
    counts = Counter(faces(SECRET, 6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())


def test_a_recorded_roll_can_be_checked_against_the_secret():
    game = Game(seed=SECRET, dice=HONEST | {"cost": None, "objective": None})
    game.order("research", topic="medikits", base=1)
    game.end_week()
    assert len(rolled(game)) == len(game.rolls) > 4
    assert all(each.value == roll(SECRET, each.key, each.sides) for each in game.rolls)


def test_more_rolls_for_others_do_not_shift_a_countrys_dice():
    quiet, busy = Game(dice=HONEST), Game(dice=HONEST)
    raid = {"craft": "raider", "species": "pale", "mission": "abduction"}
    busy.order("launch", target="E8", **raid)
    busy.order("research", US, topic="medikits", base=1)
    for game in (quiet, busy):
        game.order("launch", target="T8", **raid)
        game.order("research", FAR, topic="medikits", base=1)
        game.play_to(3)
    assert rolled(quiet).items() < rolled(busy).items()


def test_a_player_cannot_change_a_die_by_changing_the_order():
    def air_keys(aircraft, posture):
        game = Game()
        game.order("patrol", aircraft=aircraft, hex="E5")
        contact = game.sight("E5", arrives=2)
        game.order("intercept", aircraft=aircraft, contact=contact, posture=posture)
        game.end_week()
        return [key for key in rolled(game) if ":air:" in key]

    assert air_keys(JET, "cautious") == air_keys(WINGMAN, "aggressive") != []
