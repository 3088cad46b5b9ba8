import pytest

from app.campaigns.seats.invitations import invite
from tests.site import PASSWORD, Browser, real_campaign, stored


def links(page):
    return [field["value"] for field in page.find("input") if "/join/" in field.get("value", "")]


def sign_up(app, link, name="Cy", password=PASSWORD):
    return Browser(app).submit(link, "sign-up", name=name, password=password)


@pytest.fixture
def game(app):
    return real_campaign(app, players=3)


@pytest.fixture
def link(db, game):
    return f"/join/{invite(db, game.seat(3))}"


def test_the_owners_link_makes_one_owner(app, db):
    link = f"/join/{invite(db, None)}"
    assert "Start a campaign" in sign_up(app, link).text
    assert [(row.name, row.owner) for row in stored(app)["account"]] == [("Cy", True)]
    assert Browser(app).get(link).status == 410


def test_a_new_campaign_gives_its_gm_one_link_for_each_seat_that_a_person_plays(app, game):
    plan = {"name": "Second Wave", "players": 2, "others": 1, "alien": "person", "part": "gm"}
    lobby = (gm := game.browser(1)).submit("/campaigns/new", "campaign", **plan)
    _, *own = links(gm.get(lobby.path.replace("lobby", "seats")))  # the group's comes first
    landings = [sign_up(app, link, f"Guest {n}").path for n, link in enumerate(own)]
    assert [path.split("/", 3)[3] for path in landings] == [
        "alien/lobby",
        "1/lobby",
        "2/lobby",
    ]


@pytest.mark.parametrize(("players", "others"), [(1, 0), (61, 0), (40, 40), ("many", 0)])
def test_a_world_has_two_to_sixty_countries(game, players, others):
    plan = {"name": "Second Wave", "players": players, "others": others}
    page = game.browser("gm").submit("/campaigns/new", "campaign", **plan)
    assert (page.status, page.faulty) == (422, ["players"])
    assert page.forms["campaign"].fields["name"] == ["Second Wave"]


def test_opening_an_invitation_changes_nothing(app, game, link):
    browsers = [Browser(app), game.browser(1)]
    before = stored(app)
    assert all(game.seat(3).name in browser.get(link).text for browser in browsers)
    assert stored(app) == before


def test_an_invitation_works_once(app, game, link):
    latecomer = Browser(app)
    page = latecomer.get(link)
    assert sign_up(app, link).path == game.url(3)
    assert latecomer.submit(page, "sign-up", name="Di", password=PASSWORD).status == 410
    assert "Di" not in [row.name for row in stored(app)["account"]]


def test_a_new_link_replaces_the_old_one(app, game, link):
    [new] = links(game.browser("gm").submit(game.url("gm", "seats"), "invite-3"))
    assert Browser(app).get(link).status == 410
    assert sign_up(app, new).path == game.url(3)


def test_a_seat_that_is_taken_gets_no_link(app, game):
    before = stored(app)["invitation"]
    game.browser("gm").submit(game.url("gm", "seats"), "invite-3", seat="1")
    assert stored(app)["invitation"] == before


@pytest.mark.parametrize(
    ("name", "password", "field"), [("ann", PASSWORD, "name"), ("Cy", "tiny7", "password")]
)
def test_a_refused_sign_up_keeps_the_name_and_the_invitation(app, link, name, password, field):
    page = sign_up(app, link, name, password)
    assert (page.status, page.faulty) == (422, [field])
    assert page.forms["sign-up"].fields["name"] == [name]
    assert password not in page.html
    assert sign_up(app, link).status == 200


def test_nobody_takes_a_second_seat_in_one_campaign(app, game, link):
    assert "in this campaign already" in game.browser(1).submit(link, "accept").text
    assert sign_up(app, link).path == game.url(3)


def test_one_account_joins_many_campaigns(app, db, game):
    other = real_campaign(app, ["Hal"], "Second Wave")
    ann = Browser(app)
    link = f"/join/{invite(db, other.seat(2))}"
    assert ann.submit(link, "sign-in", name="Ann", password=PASSWORD).path == other.url(2)
    assert {game.url(1), other.url(2)} <= {a["href"] for a in ann.get("/").find("a")}
