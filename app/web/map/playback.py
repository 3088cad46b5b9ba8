"""Reports as shots for `playback.js` to play on the map. A shot shows no more than its report."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from app.common.hexes import Hex
from app.common.words import plural
from app.engine.state.hive import Hive
from app.store.reports import News
from app.store.tables.campaigns import Report
from app.web.map.terrain import centre

PLAYED = ("detection", "interception", "engagement", "mission")


class Move(NamedTuple):
    symbol: str  # empty for a result that just appears
    way: list[tuple[float, float]]
    tone: str  # of the mark that it leaves; empty for none


class Shot(NamedTuple):
    caption: str
    moves: list[Move]

    @property
    def data(self) -> str:
        return json.dumps(self.moves, separators=(",", ":"))


def shots_of(reports: Iterable[News | Report]) -> list[Shot]:
    """The sightings come first, all at once."""
    played = [each for each in reports if each.hex and each.kind in PLAYED]
    seen = [each for each in played if each.kind == "detection"]
    shots = [Shot(headline(each), moves_of(each)) for each in played if each not in seen]
    if not seen:
        return shots
    caption = f"{plural(len(seen), 'contact')} on the screens." if seen[1:] else headline(seen[0])
    return [Shot(caption, [move for each in seen for move in moves_of(each)]), *shots]


def headline(report: News | Report) -> str:
    """Its first sentence, which does not end at the "St." of a name."""
    return re.split(r"\n|(?<![A-Z][a-z])\. ", report.text)[0].rstrip(".") + "."


def moves_of(report: News | Report) -> list[Move]:
    facts, end = report.facts or {}, centre(Hex.named(report.hex or ""))
    tone = facts.get("verdict", "harm" if report.kind == "mission" else "")
    ways = [[centre(Hex.named(start)), end] for start in facts.get("from", [])] or [[end]]
    return [Move(facts.get("mover", ""), way, tone) for way in ways]


def flights_of(hive: Hive, preface: str = "") -> list[Shot]:
    """The last leg that each craft flew."""
    flown = [craft for craft in hive.craft if craft.trail[1:]]
    moves = [Move("flying", [*map(centre, craft.trail)], "") for craft in flown]
    return [Shot(f"{preface}{len(moves)} craft in flight.", moves)] if moves else []
