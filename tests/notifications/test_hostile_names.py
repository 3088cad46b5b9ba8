import re

import pytest
from icalendar import Calendar

from app.accounts.names import tidy_name
from app.campaigns.schedule.channel import set_webhook
from app.campaigns.schedule.extensions import extend
from app.campaigns.turns.pause import pause
from tests.campaigns.schedule.hosted import THURSDAY, act, give_addresses, say, schedule, send
from tests.site import Browser

MARKUP = "@everyone <!channel> [a](b) **c** & <@1>"


def rename(db, campaign, name):
    campaign.name = tidy_name(name, 60)
    db.commit()


@pytest.mark.parametrize("name", ["=?utf-8?q?x=0D=0ABcc:_eve@example.org?=", "Übermorgen\r\nX: y"])
def test_a_name_adds_no_header_to_a_mail(game, smtp, name):
    smtp.start()
    act(game, rename, name)
    give_addresses(game, 1)
    say(game, 2, "Hello")
    send(game)
    (mail,) = smtp.mails
    assert (mail.recipients, mail["Bcc"], mail["X"]) == (["1@example.org"], None, None)
    assert mail["Subject"].replace(" ", "") == "".join(name.split()) + ":Anewmessage"


def test_a_name_is_neither_a_mention_nor_markup_in_discord(game, channel):
    channel.start()
    act(game, rename, MARKUP)
    act(game, set_webhook, channel.url)
    send(game)
    (post,) = channel.posts
    assert post["allowed_mentions"] == {"parse": []}
    assert post["content"].startswith(r"\@everyone \<!channel\> \[a\](b) \*\*c\*\* & \<\@1\>")


def test_a_name_is_neither_a_mention_nor_markup_in_slack(game, channel):
    channel.start()
    act(game, rename, MARKUP)
    act(game, set_webhook, f"{channel.origin}/services/hook-key")
    send(game)
    (post,) = channel.posts
    assert post["mrkdwn"] is False
    assert post["text"].startswith("@everyone &lt;!channel&gt; [a](b) **c** &amp; &lt;@1&gt;")


def test_the_calendar_has_the_deadline_and_the_name_as_text_until_play_pauses(app, game):
    name = "A;B,C: END:VEVENT"
    act(game, rename, name)
    schedule(game)
    page = game.browser(1).submit("/settings", "calendar")
    address = re.search(r"/calendar/[\w-]+\.ics", page.html)[0]
    feed = Browser(app).get(address).html
    (event,) = Calendar.from_ical(feed).walk("VEVENT")
    assert (event["summary"], event["dtstart"].dt) == (f"{name}: week 1, Orders ends", THURSDAY)
    assert r"A\;B\,C" in feed
    act(game, pause, True, "Holidays")
    empty = Calendar.from_ical(Browser(app).get(address).html)
    assert [part.name for part in empty.subcomponents] == ["VTIMEZONE"]


def test_a_deadline_that_moves_either_way_is_a_later_edition_of_the_same_event(app, game):
    schedule(game)
    page = game.browser(1).submit("/settings", "calendar")
    address = re.search(r"/calendar/[\w-]+\.ics", page.html)[0]

    def event():
        return Calendar.from_ical(Browser(app).get(address).html).walk("VEVENT")[0]

    first = event()
    schedule(game, orders_day=2)
    sooner = event()
    act(game, extend, 1, 48)
    later = event()
    assert sooner["dtstart"].dt < first["dtstart"].dt < later["dtstart"].dt < later["dtend"].dt
    assert first["sequence"] < sooner["sequence"] < later["sequence"]
    assert first["uid"] == sooner["uid"] == later["uid"]
