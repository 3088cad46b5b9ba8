from app.engine.state.secrets import Progress
from tests.site import HIRE, stored
from tests.web.scenes import backstage, kit_campaign, rule


def test_rolling_back_and_advancing_with_the_same_sheets_gives_the_same_world(game):
    game.api(1).put(HIRE).raise_for_status()
    game.advance(2)
    first = game.api("gm").desk()
    rule(game, "roll_back", to=1, fresh_dice=[])
    assert game.now() == {"week": 1, "phase": "orders"}
    game.advance(2)
    second = game.api("gm").desk()
    assert (second["nations"], second["hive"]) == (first["nations"], first["hive"])


def test_a_preview_stores_nothing(app, game):
    gm = game.browser("gm")
    before = stored(app)
    assert gm.get(game.url("gm", "preview")).status == 200
    assert stored(app) == before


def test_a_changed_sheet_shows_the_new_preview_with_the_narration_kept(game):
    gm = game.browser("gm")
    seen = gm.get(game.url("gm", "preview"))
    game.api(1).put(HIRE).raise_for_status()
    page = gm.submit(seen, "publish", **{"to.1": "Dogs howl"})
    assert "Dogs howl" in page.text
    assert game.now() == {"week": 1, "phase": "orders"}


def test_narration_reaches_only_its_seat(game):
    game.browser("gm").submit(game.url("gm", "preview"), "publish", **{"to.1": "Dogs howl"})
    assert ["Dogs howl" in str(game.api(seat).reports()) for seat in (1, 2)] == [True, False]


def test_the_audit_and_the_gms_pages_open_to_players_only_at_the_end(game):
    ann, urls = game.browser(1), [game.url(1, "audit.json"), game.url("gm", "secrets")]
    assert [ann.get(url).status for url in urls] == [404, 404]
    rule(game, "end")
    assert [ann.get(url).status for url in urls] == [200, 200]
    assert ann.get(game.url(2, "talk")).status == 404


def test_the_secrets_open_after_a_rival_has_closed_a_topic_that_was_begun(app):
    game = kit_campaign(app)
    with backstage(game) as scene:
        scene.world.secrets.progress.append(Progress(country=1, topic="fieldcraft", points=3))
    assert game.browser("gm").get(game.url("gm", "secrets")).status == 200
