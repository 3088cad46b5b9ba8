"""A war with the standard rules is played to each ending through the API, with loaded dice."""

from tests.kit.dice import loaded
from tests.site import HIRE, sandbox
from tests.wars.scripts import champion, conqueror, disarmament, sparring_partner, traitor
from tests.wars.tour import Tour


def test_humanity_wins_a_war_played_through_the_api(app):
    game = sandbox(app, countries=2)
    with loaded({"detect": 1, "science": 4, "spot": 6, "ground": 50, "total": 101}):
        tour = play(game, {"alien": sparring_partner, 1: champion})
    require_over(game, "humans", "Humanity has won.")
    assert {"contact", "craft"} <= tour.chosen


def test_the_aliens_win_a_war_played_through_the_api(app):
    game = sandbox(app, countries=3)
    for seat in (2, 3):
        game.api(seat).put(*disarmament(game.api(seat).desk())).raise_for_status()
    with loaded({"detect": 1, "survey": 1}):
        tour = play(game, {"alien": conqueror, 1: traitor})
    require_over(game, "aliens", "The aliens have won.")
    assert {"contact", "craft", "threat", "target"} <= tour.chosen


def play(game, players):
    """Nobody reacts, and the other countries send nothing at all."""
    tour, now = Tour(game), game.now()
    while now["phase"] != "over":
        for seat, player in players.items() if now["phase"] == "orders" else ():
            if wishes := player(game.api(seat).desk()):
                send(game.api(seat), now, wishes)
        tour.keep_up(**now)
        now = game.api("gm").client.post("/advance", json=now).raise_for_status().json()
    tour.open_every_page()
    return tour


def send(api, now, wishes):
    answer = api.client.put("/orders", json=now | {"orders": wishes})
    if answer.status_code == 422:
        refused = {refusal["order"] for refusal in answer.json()["refusals"]}
        allowed = [wish for number, wish in enumerate(wishes) if number not in refused]
        answer = api.client.put("/orders", json=now | {"orders": allowed})
    answer.raise_for_status()


def require_over(game, winner, words):
    week = game.now()["week"]
    for seat in game.seats:
        api = game.api(seat)
        assert api.desk()["winner"] == winner
        assert [r for r in api.reports(week=week) if r["kind"] == "ending" and words in r["text"]]
        for phase in ("orders", "reactions", "over"):
            named = {"week": week, "phase": phase}
            if seat == "gm":
                assert api.client.post("/advance", json=named).status_code == 409
            else:
                sheet = named | {"orders": [HIRE]}
                assert api.client.put("/orders", json=sheet).status_code == 409
