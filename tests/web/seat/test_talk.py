import pytest

from tests.site import real_campaign, sandbox


def heard(game, seat):
    return [message["text"] for message in game.api(seat).read("/messages")["messages"]]


def say(game, seat, text, *to):
    return game.api(seat).client.post("/messages", json={"to": to, "text": text})


def test_the_board_reaches_every_seat_and_a_thread_only_its_members(demo):
    say(demo, 1, "To all")
    say(demo, 1, "To you alone", 2)
    assert heard(demo, 2) == ["To all", "To you alone"]
    assert heard(demo, 3) == heard(demo, "alien") == ["To all"]
    assert demo.browser(3).get(demo.url(3, "talk?thread=1")).status == 404


def test_only_a_sympathizer_has_a_channel_to_the_aliens(app):
    demo = sandbox(app, autopilot=False)
    assert say(demo, 1, "Hello?", 0).status_code == 422
    assert say(demo, "alien", "Join us", 1).status_code == 422
    demo.api(1).put({"kind": "defect"})
    demo.advance(1)
    demo.api("alien").put({"kind": "accept", "country": 1, "errand": "tribute"})
    demo.advance(1)
    say(demo, 1, "At your service", 0)
    assert heard(demo, "alien") == ["At your service"]
    assert say(demo, 1, "Meet my friend", 0, 2).status_code == 422
    assert heard(demo, 2) == []


def test_markdown_is_drawn_but_html_images_and_scripts_stay_text(demo):
    text = "**bold** <script>x()</script> ![a](http://elsewhere.example/a.png) [b](javascript:x())"
    page = demo.browser(1).submit(demo.url(1, "talk"), "say", text=text)
    assert "<strong>bold</strong> &lt;script&gt;" in page.html
    assert not page.find("img")
    assert not [link for link in page.find("a") if link.get("href", "").startswith("javascript")]
    assert heard(demo, 2) == [text]


@pytest.mark.parametrize("text", [" ", "x" * 5001], ids=["empty", "too long"])
def test_a_refused_message_comes_back_as_it_was_typed(demo, text):
    page = demo.browser(1).submit(demo.url(1, "talk"), "say", text=text)
    assert page.faulty == ["text"]
    assert page.forms["say"].fields["text"] == [text]


def test_a_message_is_new_once(game):
    say(game, 2, "News", 1)
    ann, thread = game.browser(1), game.url(1, "talk?thread=1")
    game.browser("gm").get(thread)
    assert ">New<" in ann.get(thread).html
    assert ">New<" not in ann.get(thread).html


def test_a_slip_in_a_threads_address_never_leads_to_the_board(demo):
    ann = demo.browser(1)
    form = ann.get(demo.url(1, "talk")).forms["say"].fields | {"text": "Secret"}
    for slip in ("thread=7", "thread=x", "thred=1"):
        assert ann.post(demo.url(1, f"talk?{slip}"), **form).status == 404
    assert heard(demo, 3) == []


def test_a_thread_shows_every_unread_message_and_opens_at_the_first(game):
    for number in range(35):
        game.api(2).client.post("/messages", json={"text": f"Word {number}."}).raise_for_status()
    ann = game.browser(1)
    page = ann.get(game.url(1, "talk"))
    assert ["autofocus" in each for each in page.find("article")] == [True] + [False] * 34
    assert len(page.find("time")) == 35
    assert "Show 5 older messages" in ann.get(game.url(1, "talk")).text


def test_starting_a_thread_with_nobody_ticked_says_nothing_on_the_board(game):
    page = game.browser(1).submit(game.url(1, "talk"), "start", text="Secret")
    assert "Tick at least one seat" in page.text
    assert (page.forms["start"].fields["text"], heard(game, 2)) == (["Secret"], [])


def test_a_threads_address_says_nothing_of_who_is_in_it(game):
    def start(seat, to):
        sent = game.browser(seat).submit(game.url(seat, "talk"), "start", text="Hi", **{"to[]": to})
        return sent.url.partition("?")[2].removesuffix("#say")

    assert [start(1, -1), start(2, -1), start(1, 2)] == ["thread=1", "thread=1", "thread=2"]


def test_a_player_can_say_that_they_are_ready_from_talk(app):
    game = real_campaign(app)
    ann, talk = game.browser(1), game.url(1, "talk")
    page = ann.submit(talk, "ready")
    assert (page.path, game.api(1).read("/orders")["ready"]) == (talk, True)
    page = ann.submit(page, "ready")
    assert not game.api(1).read("/orders")["ready"]
    assert "ready" not in game.browser("gm").get(talk).forms

    game.advance()
    assert ann.submit(page, "ready").status == 409
    assert not game.api(1).read("/orders")["ready"]
