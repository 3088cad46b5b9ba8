"""Vary what a seat cannot know, advance both worlds, and the seat is told just the same.

The rules allow these inferences, so the variations keep clear of them.

A country may learn from:
- its own morale and population totals, which unseen craft, missions next door and the success of
  others all move, though no report names the cause;
- what happens to a craft that it is watching: another may pin it, down it or clear the site;
- a joint fight, which names its allies, shows the force of each and shares the loot;
- a neighbour's victory on its land, which moves its morale;
- its own progress on a topic, told in quarters, and the points left over when one is finished;
- a witch hunt, an exposure or an invasion, which are announced;
- the signs of an infiltration at home, the funds that it takes and, at the last sign, its place;
- an adaptation that its fight brought out, and a bribe that is offered to it;
- once it has found the mothership, that ship's force, which follows the hive's growth and its
  number of landings, and may follow the force that won the last stage;
- the public board: who has fallen, who holds a hex, whether the war is hot, the force of each
  country that has pledged, a pledge that lapses, and each counter-move as it is made.

The alien may learn from:
- each country's morale and population, which detections, fights and hiring in a rush all move;
- whatever attacks its craft, and the force and country of those who fight its crews;
- the gear and Leverage used on its crews, where it could adapt to them;
- the bases that a survey or an infiltration finds, with their names;
- an offer to change sides, and a sympathizer's tribute and progress;
- where a sympathizer has raided, and whether it won.

Both sides of a battle learn its odds, the commander's share of the force, and the facilities of a
base in which it is fought. A country that asked to command learns why it does not, as Battles open.

Every seat is told the length and its last week, how house rules change the public figures, and
whether they change any hidden one.

Every seat, and a spectator, reads the paper: each country's mood; in the secret war, rumours that a
country had a mission, a fight or a crash last week; in the open war, who won, lost or was struck.
A country learns what a deal or a call shows it, who fought at its call, and of a dilemma that
touched it.

Every seat is told who is away, and in live play how many are ready outside Battles. A host also
learns how many weeks in a row each player has missed. A seat's stream of events is among the
answers that are compared, and test_waking.py covers the moments in between.

A sympathizer may also learn which bases the hive has found.
"""

from dataclasses import replace

import pytest

from app.engine.rules.paper import SubmitPiece
from app.engine.seats import ALIEN
from app.engine.state.affairs import Doctrine
from app.engine.state.board import ORDERS
from tests.kit import FAR, JET, NEIGHBOUR, US
from tests.kit.rules import changed, whole_enemy
from tests.secrecy.stories import SKIRMISH, Story, do, launch, research_costs
from tests.secrecy.worlds import SPECTATOR, require_same


@pytest.fixture(scope="module")
def country_sees(stage):
    return stage.play(SKIRMISH, US)


@pytest.fixture(scope="module")
def alien_sees(stage):
    return stage.play(SKIRMISH, ALIEN)


def busy(story, seat, hex):
    return story.with_orders(
        1,
        ORDERS,
        seat,
        do("hire", unit="infantry", base=1),
        do("buy", item="firearms", base=1, count=2),
        do("build", facility="bunker", hex=hex, facilities=["radar"]),
        do("research", topic="medikits", base=1),
        do("patrol", aircraft=JET, hex=hex),
    )


def test_the_onlookers_get_as_far_as_the_things_that_could_leak(country_sees, alien_sees):
    for play, places in [
        (country_sees, ["/forces", "?contact=2", "?hex=H3", "?turn=1", "/api/v1/desk"]),
        (alien_sees, ["/reports", "?craft=3", "?hex=T4", "?turn=1", "/api/v1/desk"]),
    ]:
        served = [request for request, answer in play.answers.items() if "\n200\n" in answer]
        assert [place for place in places if not any(r.endswith(place) for r in served)] == []
    assert any("survivors of a Raider" in answer for answer in country_sees.answers.values())


def test_a_country_cannot_tell_what_its_rivals_have_or_order_or_whose_side_they_take(
    stage, country_sees
):
    story = (
        busy(SKIRMISH, NEIGHBOUR, "G3")
        .with_silence(FAR)
        .with_orders(1, ORDERS, NEIGHBOUR, do("offer", country=FAR, rus=3, for_salvage=1))
        .with_fields(NEIGHBOUR, funds=99, objective="psionic_corps")
        .with_fields(NEIGHBOUR, allegiance="sympathizer", errand="tribute")
        .with_change(lambda game: game.know("laser_weaponry", seat=NEIGHBOUR))
    )
    require_same(country_sees, stage.play(story, US))


def test_a_spectator_can_tell_nothing_that_the_paper_does_not_print(stage):
    def leak(seat):
        def write(game):
            game.world.rules = changed({"paper.enabled": True})
            game.amend(SubmitPiece(seat=seat, headline="A", text="B", signed=False))

        return write

    story = replace(SKIRMISH, advances=2)
    seen = stage.play(story.with_change(leak(US)), SPECTATOR)
    assert any("From an unnamed source: B" in page for page in seen.answers.values())
    varied = (
        busy(story, NEIGHBOUR, "G3")
        .with_change(leak(ALIEN))
        .with_fields(FAR, allegiance="sympathizer", errand="tribute", morale=90)
        .with_orders(1, ORDERS, US, do("offer", country=FAR, rus=3, for_salvage=1))
        .with_orders(1, ORDERS, ALIEN, launch("survey", "G3"))
    )
    require_same(seen, stage.play(varied, SPECTATOR))


def test_a_host_can_tell_no_more(stage):
    story = replace(SKIRMISH, advances=2, host=US)
    seen = stage.play(story, US)
    for place in ("/1/seats", "/1/hosting", "/1/events"):
        assert any(url.endswith(place) and "\n200\n" in page for url, page in seen.answers.items())
    varied = busy(story, NEIGHBOUR, "G3").with_fields(
        FAR, allegiance="sympathizer", errand="tribute"
    )
    require_same(seen, stage.play(varied, US))


def test_a_country_cannot_tell_that_unseen_craft_went_before_those_it_saw(stage, country_sees):
    """One passes through its RADAR cover and is missed. The other is far away."""
    story = (
        SKIRMISH.with_orders(1, ORDERS, ALIEN, launch("survey", "G3"))
        .with_die("*:detect:survey@G3*", 100)
        .with_orders(2, ORDERS, ALIEN, launch("abduction", "T4"))
    )
    require_same(country_sees, stage.play(story, US))


def test_a_country_cannot_tell_what_its_research_will_cost(stage, country_sees):
    require_same(country_sees, stage.play(SKIRMISH.with_change(research_costs(900)), US))


def test_the_alien_cannot_tell_a_countrys_unfound_bases_funds_or_orders(stage, alien_sees):
    story = (
        busy(SKIRMISH, FAR, "T6")
        .with_silence(NEIGHBOUR)
        .with_change(lambda game: game.give_base("T4", "barracks", seat=FAR))
        .with_fields(US, funds=99)
        .with_fields(FAR, objective="psionic_corps")
    )
    require_same(alien_sees, stage.play(story, ALIEN))


def test_with_one_deadline_neither_doctrine_nor_its_page_shows_what_was_not_seen(stage):
    def one_deadline(game):
        game.world.board.one_deadline = True
        for nation in game.world.nations:
            nation.doctrine = Doctrine(home_risk=100, supplies="ammunition")

    story = (
        Story(advances=2, dice=SKIRMISH.dice, changes=(one_deadline,))
        .with_orders(1, ORDERS, ALIEN, launch("abduction", "E5"))
        .with_orders(1, ORDERS, US, do("patrol", aircraft=JET, hex="E3"))
    )
    varied = (
        story.with_orders(1, ORDERS, ALIEN, launch("survey", "G3"))
        .with_die("*:detect:survey@G3*", 100)
        .with_orders(1, ORDERS, FAR, do("doctrine", reserve=2))
    )
    seen = stage.play(story, US)
    assert any("/doctrine" in url and "Contact 1" in page for url, page in seen.answers.items())
    require_same(seen, stage.play(varied, US))


def test_a_country_cannot_tell_how_the_hive_has_grown_or_whom_it_bribes(stage, country_sees):
    def grown(game):
        game.hive.evolved += ["harvesters", "bone_walls", "mirror_hide"]
        game.hive.goals, game.hive.ap = ["ore", "map"], 50

    story = SKIRMISH.with_change(grown).with_orders(
        1,
        ORDERS,
        ALIEN,
        do("evolve", evolution="relays"),
        do("pursue", goal="map"),
        do("prepare", move="reprisal"),
        do("bribe", country=FAR, errand="tribute", ap=5),
    )
    require_same(country_sees, stage.play(story, US))


def test_a_country_cannot_tell_a_decoy_from_the_craft_that_it_poses_as(stage):
    def inbound(mission):
        def change(game):
            game.world.rules, game.hive.evolved = whole_enemy(), ["terror_ships", "decoys"]
            game.know("improved_radar")
            game.place("E4", mission, arrives=2)

        return Story(advances=3, dice=SKIRMISH.dice, changes=(change,))

    real = stage.play(inbound("terror"), US)
    assert any("Terror ship has landed" in page for page in real.answers.values())
    require_same(real, stage.play(inbound("feint"), US))


def test_the_alien_cannot_tell_a_countrys_captives_or_the_weapons_that_it_has_not_met(
    stage, alien_sees
):
    def armed(game):
        game.world.rules = whole_enemy()
        game.know("laser_weaponry", "alien_speech", seat=FAR)
        game.give("laser_rifles", FAR, squad=1)

    story = SKIRMISH.with_change(armed).with_fields(FAR, captives=["pale"], took_intact=True)
    require_same(alien_sees, stage.play(story, ALIEN))
