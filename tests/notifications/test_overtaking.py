import pytest

from app.campaigns.schedule.channel import set_webhook
from app.campaigns.schedule.extensions import extend
from app.campaigns.turns.advance import preview, publish
from app.campaigns.turns.pause import pause
from app.engine.seats import EVERYONE
from app.notifications.queue import notify_of_report
from app.store.tables.notifications import MAIL
from tests.campaigns.schedule.hosted import (
    HOUR,
    MINUTE,
    THURSDAY,
    act,
    add_destination,
    connect,
    give_addresses,
    say,
    schedule,
    send,
    tick,
    waiting,
)
from tests.site import solo_war


def news(game, text):
    act(game, lambda db, campaign: (notify_of_report(db, campaign, EVERYONE, text), db.commit()))


def narrate(game, text):
    def end_phase(db, campaign):
        publish(db, campaign, preview(db, campaign), {EVERYONE: text})
        db.commit()

    act(game, end_phase)


def posts(channel):
    return [post["content"] for post in channel.posts]


def test_of_two_extensions_only_the_newer_arrives_though_the_older_was_tried(game, clock, channel):
    schedule(game)
    connect(game, channel)
    for _ in range(2):
        act(game, extend, 1, 24)
        send(game)
    channel.start()
    clock.now += HOUR
    send(game)
    (post,) = posts(channel)
    assert "Saturday 6 Jan" in post


def test_while_the_oldest_notice_waits_so_do_the_rest(game, clock, channel):
    act(game, set_webhook, channel.url)
    send(game)
    channel.start()
    say(game, 1, "Hello")
    send(game)
    assert channel.posts == []
    clock.now += MINUTE
    send(game)
    assert ["is connected" in post for post in posts(channel)] == [True, False]


def test_a_new_phase_drops_deadlines_and_reminders_but_keeps_public_news(game, clock, channel):
    connect(game, channel)
    narrate(game, "A comet passes.")
    schedule(game, reactions_day=3)
    clock.now = THURSDAY - HOUR
    tick(game)
    assert [notice.topic for notice in waiting(game)] == ["phase", "deadline", "reminder"]
    narrate(game, "It returns.")
    assert sorted(notice.topic for notice in waiting(game)) == ["paper", "phase"]
    channel.start()
    send(game)
    post = next(each for each in posts(channel) if "week 2, Orders" in each)
    assert post.index("week 2, Orders") < post.index("A comet passes.") < post.index("It returns.")


def test_news_too_long_for_one_post_all_arrives_in_order(game, channel):
    connect(game, channel)
    lines = [letter * 500 for letter in "abcde"]
    for line in lines:
        news(game, line)
    channel.start()
    send(game)
    assert [word for post in posts(channel) for word in post.split() if word in lines] == lines
    assert len(channel.posts) == 3


def test_news_that_is_merged_while_on_its_way_is_not_told_twice(game, channel):
    connect(game, channel)
    news(game, "First.")
    channel.on_post = lambda request: len(channel.posts) == 1 and news(game, "Second.")
    channel.start()
    send(game)
    assert [post.split("\n")[1:-1] for post in posts(channel)] == [["First."], ["Second."]]


@pytest.mark.parametrize("what", ["passed", "moved", "paused", "stands"])
def test_a_reminder_goes_only_while_its_deadline_stands(game, clock, channel, what):
    schedule(game)
    connect(game, channel)
    clock.now = THURSDAY - HOUR
    tick(game)
    if what == "passed":
        clock.now = THURSDAY
    for paused in {"moved": [True, False], "paused": [True]}.get(what, []):
        act(game, pause, paused, "Holidays")
    channel.start()
    send(game)
    assert (any("are due" in post for post in posts(channel)), waiting(game)) == (
        what == "stands",
        [],
    )


def test_there_is_one_notice_of_messages_until_talk_is_read(game, smtp):
    smtp.start()
    give_addresses(game, 1)
    for _ in range(3):
        say(game, 2, "Hello")
        send(game)
    game.browser("gm").get(game.url(1, "talk"))
    say(game, 2, "The GM has looked, but you have not")
    send(game)
    assert len(smtp.mails) == 1
    game.browser(1).get(game.url(1, "talk"))
    say(game, 2, "More")
    send(game)
    assert len(smtp.mails) == 2


def test_a_message_that_is_read_before_its_notice_goes_needs_none(game):
    give_addresses(game, 1)
    say(game, 2, "Hello")
    assert waiting(game)
    game.browser(1).get(game.url(1, "talk"))
    assert not waiting(game)


def test_a_solo_war_does_not_tell_its_player_of_their_own_advance(app, game):
    add_destination(game, kind=MAIL, account_id=game.seat(1).account_id, address="a@example.org")
    browser = game.browser(1)
    war, page = solo_war(app, browser)
    browser.submit(page, next(k for k, f in page.forms.items() if f.fields["_act"] == ["advance"]))
    assert (act(war, lambda db, campaign: campaign.turn) > 1, waiting(game)) == (True, [])
