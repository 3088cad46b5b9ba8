"""A rollback undoes nothing that people have chosen since."""

from secrets import token_hex

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from app.campaigns.seats.invitations import invite, redeem
from app.campaigns.seats.replace import vacate
from app.campaigns.turns.rollback import roll_back
from app.engine.ruleset.reading import standard_files
from app.store.tables.accounts import Account
from app.store.tables.campaigns import Seat
from tests import kit
from tests.campaigns.schedule.hosted import act, turn
from tests.kit import ALPHA, BRAVO, FAR, NEIGHBOUR, US
from tests.site import BUILD, HIRE
from tests.web.scenes import BY_AIR, backstage, kit_campaign, play, stored_campaign

COUNTRIES = (US, NEIGHBOUR, FAR)
STANDING = {"kind": "standing", "force": 50}
DISMISSALS = [{"kind": "dismiss", "what": "squad", "id": id} for id in (ALPHA, BRAVO)]


def back_to(game, to):
    act(game, roll_back, turn(game), to, False, "A slip")


def share(game, *to):
    game.api(US).client.put("/sharing", json={"to": to}).raise_for_status()


def test_later_sheets_come_back_as_drafts_when_their_phases_open_again(app):
    game, sheets = kit_campaign(app), [[HIRE], [STANDING], [BUILD]]
    play(game, {US: sheets[0]})
    play(game, {US: sheets[1]})
    game.api(US).put(*sheets[2]).raise_for_status()
    back_to(game, 1)
    for sheet in sheets:
        assert game.api(US).read("/orders") == game.now() | {"ready": False, "orders": sheet}
        game.advance()
    assert game.api(US).orders() == []


def test_a_draft_that_was_changed_after_one_rollback_comes_back_changed_after_the_next(app):
    game = kit_campaign(app)
    play(game)
    play(game, {US: [STANDING]})
    back_to(game, 1)
    game.advance()
    game.api(US).put().raise_for_status()
    back_to(game, 4)
    game.advance()
    assert game.api(US).orders() == []


@pytest.mark.parametrize("to", [1, 3], ids=["an earlier phase", "this phase"])
def test_sharing_that_was_stopped_stays_stopped(app, to):
    game = kit_campaign(app)
    share(game, FAR)
    play(game)
    play(game)
    share(game)
    back_to(game, to)
    with backstage(game) as scene:
        scene.place("E4")
    play(game)
    assert (len(game.api(US).desk()["contacts"]), game.api(FAR).desk()["contacts"]) == (1, [])


def test_sharing_that_was_begun_goes_on(app):
    game = kit_campaign(app)
    play(game)
    share(game, FAR)
    back_to(game, 1)
    assert game.api(US).desk()["sharing"] == [FAR]


@settings(max_examples=settings().max_examples // 3)
@given(st.lists(st.tuples(st.permutations(COUNTRIES), st.integers(0, 2)), min_size=2, max_size=6))
@example([((US, FAR), 2), ((US, FAR), 1), ((FAR, NEIGHBOUR), 1)])
def test_undoing_this_phases_rulings_leaves_all_that_players_passed_on_in_it(app, acts):
    scene = kit.Game(dice={"detect": [1, 1, 100]})
    scene.place("D8")
    scene.sight("E8")
    game = stored_campaign(app, scene, standard_files(), slug=token_hex(4))
    for (sender, friend, *_), contact in acts:
        if contact:
            game.api(sender).client.post("/forward", json={"contact": contact, "to": [friend]})
        else:
            game.api(sender).client.put("/sharing", json={"to": [friend]}).raise_for_status()
    before = [(game.api(seat).desk(), game.api(seat).reports()) for seat in COUNTRIES]
    back_to(game, turn(game))
    assert [(game.api(s).desk(), game.api(s).reports()[:-1]) for s in COUNTRIES] == before


def test_a_draft_loses_an_order_whose_contact_is_now_another_craft(app):
    game = kit_campaign(app)
    with backstage(game) as scene:
        scene.place("E4")
        scene.place("E8")
    play(game)
    attack = {"kind": "deploy", "contact": 1, **BY_AIR}
    game.api(US).put(attack, STANDING).raise_for_status()
    back_to(game, 1)
    play(game, detect=[100, 1])
    assert game.api(US).orders() == [STANDING]
    assert "not as it was: Attack Contact 1 at E4" in game.api(US).reports()[-1]["text"]


@pytest.mark.parametrize("newcomer", [False, True], ids=["to the bot", "and on to a newcomer"])
def test_a_removed_players_sheet_is_not_played(app, db, newcomer):
    game = kit_campaign(app)
    play(game, {US: DISMISSALS})
    act(game, lambda db, war: vacate(db, war, db.get(Seat, game.seat(US).id), True, "Sabotage"))
    if newcomer:
        redeem(db, invite(db, game.seat(US)), Account(name="Cy", login="cy"))
    back_to(game, 1)
    game.advance()
    squads = game.api("gm").desk()["nations"][0]["squads"]
    assert {ALPHA, BRAVO} <= {squad["id"] for squad in squads}


def test_nor_is_the_sheet_that_a_player_left_in_the_phase_of_their_removal(app):
    game = kit_campaign(app)
    game.api(US).put(*DISMISSALS).raise_for_status()
    act(game, lambda db, war: vacate(db, war, db.get(Seat, game.seat(US).id), False, "Sabotage"))
    game.advance()
    back_to(game, 1)
    game.advance()
    assert len(game.api("gm").desk()["nations"][0]["squads"]) == 2


def test_the_gm_still_stands_in_after_undoing_a_ruling(app):
    game = kit_campaign(app)
    gm = game.browser("gm")
    gm.submit(game.url("gm", "seats"), "seat-1-stand-in", reason="Away")
    back_to(game, turn(game))
    assert "get-squads-infantry" in gm.get(game.url(US, "forces")).forms


def test_a_draft_loses_the_acceptance_of_an_offer_whose_terms_have_changed(app):
    game = kit_campaign(app)
    with backstage(game) as scene:
        scene.nation(NEIGHBOUR).salvage = 20
    offer = {"kind": "offer", "country": NEIGHBOUR, "rus": 10, "for_salvage": 1}
    play(game, {US: [offer]})
    game.api(NEIGHBOUR).put({"kind": "answer", "country": US, "number": 1, "accept": True})
    assert game.api(NEIGHBOUR).orders()
    back_to(game, 1)
    play(game, {US: [offer | {"rus": 0.5, "for_salvage": 15}]})
    assert game.api(NEIGHBOUR).orders() == []
