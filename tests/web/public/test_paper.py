import pytest

from tests.campaigns.schedule.hosted import add_destination, waiting
from tests.site import Browser, real_campaign

HOSTILE = {"headline": "<b>@everyone</b> [url=x]", "text": "<script>x</script> *y* [b]"}


@pytest.fixture
def game(app):
    return real_campaign(app, one_deadline=True)


def write(game, seat=1, **typed):
    return game.browser(seat).submit(game.url(seat, "paper"), "submit", **HOSTILE | typed)


def test_every_seat_reads_the_same_paper_and_no_report_holds_it(game):
    game.advance(2)
    papers = [game.api(seat).read("/news")["stories"] for seat in ("gm", 1, 2)]
    assert papers[0] == papers[1] == papers[2]
    assert {each["week"] for each in papers[0]} == {1, 2, 3}
    assert game.api(1).read("/news", week=2)["stories"] == [s for s in papers[0] if s["week"] == 2]
    assert all(papers[0][0]["headline"] not in each["text"] for each in game.api("gm").reports())


def test_a_piece_stays_text_on_the_page_and_in_the_forum_copy(game):
    write(game)
    game.advance()
    page = game.browser(2).get(game.url(2, "paper"))
    assert HOSTILE["headline"] in page.text
    assert "<script>x" not in page.html
    assert "［url=x］" in page.text
    assert r"\<b\>\@everyone" in page.text


def test_narration_for_everyone_is_printed_and_that_for_one_seat_is_not(game):
    narration = {"to.-2": "A comet passes.", "to.1": "Only for Ann."}
    game.browser("gm").submit(game.url("gm", "preview"), "publish", **narration)
    text = game.browser(2).get(game.url(2, "paper")).text
    assert ("A comet passes." in text, "Only for Ann." in text) == (True, False)


def test_the_writer_of_a_leak_is_named_only_when_the_war_is_over(game):
    def paper():
        return game.browser(2).get(game.url(2, "paper") + "?week=2").text

    write(game, signed="no")
    game.advance()
    assert "It was written by" not in paper()
    game.browser("gm").submit(game.url("gm", "rulings"), "end", reason="Enough")
    assert f"It was written by {game.seat(1).name}." in paper()


def test_it_goes_to_the_channel(game):
    add_destination(game, kind="channel", campaign_id=game.campaign.id, address="https://x.example")
    write(game)
    game.advance()
    [post] = [each.text for each in waiting(game) if each.topic == "paper"]
    assert all(each["headline"] in post for each in game.api(1).read("/news", week=2)["stories"])


def test_by_the_book_there_is_no_paper_deal_or_dilemma(app):
    game = real_campaign(app, by_the_book=True, one_deadline=True)
    game.advance(5)
    assert game.api(1).read("/news") == {"stories": []}
    assert "dilemma" not in {each["kind"] for each in game.api("gm").reports()}
    assert "no deals" in game.browser(1).get(game.url(1, "deals")).text


def test_a_spectators_link_shows_what_is_public_until_it_is_withdrawn(app, game):
    gm, visitor = game.browser("gm"), Browser(app)
    [field] = gm.submit(game.url("gm", "seats"), "spectators-on").find("input", id="watch-link")
    link = field["value"]
    assert game.api(1).read("/news")["stories"][0]["headline"] in visitor.get(link).text
    assert [visitor.get(link + page).status for page in ("/map", "/chronicle")] == [200, 404]
    assert visitor.get(link.replace("watch", "join")).status == 410
    gm.submit(game.url("gm", "rulings"), "end", reason="Enough")
    assert "The scores" in visitor.get(link + "/chronicle").text
    gm.submit(game.url("gm", "seats"), "spectators-off")
    assert visitor.get(link).status == 410
