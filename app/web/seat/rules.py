"""The rulebook. Its figures are the campaign's own, and a country is shown only the public half."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from fastapi import HTTPException

from app.common.words import signed
from app.engine.desk import AlienDesk, Desk, country_desk
from app.engine.formulas.force import Force, force
from app.engine.formulas.odds import air_result, ground_odds, modifier
from app.engine.formulas.scene import FIELD, Party, Scene
from app.engine.hive_catalogue import hive_catalogue
from app.engine.procedures.rosters import system_of
from app.engine.procedures.stock import add, add_gear, found_base
from app.engine.ruleset import Ruleset
from app.engine.ruleset.handicap import bonuses
from app.engine.ruleset.public import AirResult, PublicRules
from app.engine.seats import ALIEN
from app.engine.state.board import LOBBY, Board
from app.engine.state.hive import Hive
from app.engine.state.nation import Nation
from app.store.desks import load_board, load_desk
from app.store.rulesets import house_rules_of, load_rules_and_atlas
from app.web.core.access import ROLES, SeatContext, seat_page
from app.web.core.page import Tab, Template
from app.web.seat import rule_words
from app.web.seat.mission_words import mission_effects

page = seat_page("rules", *ROLES, when="always", tab=Tab("Rules", "book", 90))

CHAPTERS = {
    "first-week": "Your first week",
    "week": "The week",
    "money": "Money",
    "map": "The map",
    "forces": "Forces",
    "work": "Labs",
    "air": "In the air",
    "ground": "On the ground",
    "leverage": "Leverage",
    "morale": "Morale",
    "world": "The world",
    "late-war": "The late war",
}
HIDDEN_CHAPTERS = {"aliens": "The aliens"}
BASE_LOSSES = {
    "facility": "One facility, at random. A hangar takes its aircraft with it.",
    "all": "The whole base. Only its teams get out.",
}
MATCHUPS = [(1, 3), (1, 2), (2, 3), (1, 1), (3, 2), (2, 1), (3, 1)]


@page.view
def rulebook(ctx: SeatContext) -> Template:
    chapter, is_country = ctx.query.get("chapter", "first-week"), ctx.role == "country"
    chapters = CHAPTERS if is_country else CHAPTERS | HIDDEN_CHAPTERS
    chapters = chapters | ({"battles": "Battles"} if ctx.checkpoint.tactics else {})
    if chapter not in chapters:
        raise HTTPException(404)
    ruleset = load_rules_and_atlas(ctx.db, ctx.campaign)[0]
    board = load_board(ctx.db, ctx.campaign, ctx.checkpoint)
    desk = _blank_desk(ruleset, board, ctx.seat.number if is_country else 1)
    names = [None, *chapters, None]
    return Template(
        f"rules/{chapter}.html",
        chapter=chapter,
        chapters=chapters,
        previous=names[names.index(chapter) - 1],
        following=names[names.index(chapter) + 1],
        house_rules=house_rules_of(ctx.db, ctx.campaign),
        mid_war=bool(ruleset.positions),
        words=rule_words,
        rules=ruleset.public,
        board=board,
        style=desk.catalogue.style,
        market=desk.catalogue.kinds,
        aims=desk.catalogue.aims,
        **(_hive(ctx, ruleset, board) if chapter == "aliens" else _tables(chapter, ruleset, desk)),
    )


def _hive(ctx: SeatContext, ruleset: Ruleset, board: Board) -> dict[str, Any]:
    if board.phase == LOBBY:
        catalogue = hive_catalogue(ruleset, board, Hive(evolved=ruleset.growth.first))
    else:
        desk = load_desk(ctx.db, ctx.campaign, ctx.checkpoint, ALIEN)
        assert isinstance(desk, AlienDesk)
        catalogue = desk.catalogue
    return {"catalogue": catalogue, "mission_effects": mission_effects}


def _blank_desk(ruleset: Ruleset, board: Board, country: int) -> Desk:
    """It owns nothing and has researched nothing, so it knows only the market and its prices."""
    nation = Nation(id=country, funds=0, objective=next(iter(ruleset.objectives)))
    return country_desk(ruleset, board, nation)


def _tables(chapter: str, ruleset: Ruleset, desk: Desk) -> dict[str, Any]:
    rules = desk.rules
    match chapter:
        case "money":
            return {
                "handicap": bonuses(ruleset) if ruleset.options.handicap else [],
                **_bills(desk),
            }
        case "map":
            return {"ground": _terrain(rules)}
        case "air":
            return {"postures": _postures(rules), "support": _air_support(rules)}
        case "ground":
            return {"matchups": _matchups(rules), **_results(rules), **_worked_example(desk)}
        case "leverage":
            return {"great_wins": [row.label for row in rules.ground.results if row.leverage]}
        case "late-war":
            return {"army_base": _labels(desk, rules.hot_war.military_base)}
        case "battles":
            return {"system": system_of(desk)}
    return {}


def _labels(desk: Desk, kinds: Iterable[str]) -> list[str]:
    return [desk.catalogue.label(kind) for kind in kinds]


def _bills(desk: Desk) -> dict[str, object]:
    economy, market = desk.rules.economy, desk.catalogue.kinds
    kit = [(count, market[key]) for key, count in desk.rules.start.kit.items() if count]
    return {
        "bills": [(f"{count} × {kind.label}", count * kind.upkeep) for count, kind in kit],
        "whole_bill": sum(count * kind.upkeep for count, kind in kit),
        "best_bonus": 100 // economy.morale_step * economy.morale_bonus,
        "drop_order": _labels(desk, economy.drop_order),
    }


def _terrain(rules: PublicRules) -> dict[str, list[str]]:
    return {
        "Open": [each.label for each in rules.terrain.values() if not each.rough],
        "Rough": [each.label for each in rules.terrain.values() if each.rough],
    }


def _air_support(rules: PublicRules) -> list[str]:
    on_sale = [kind for kind in rules.vehicles.values() if kind.market != "never"]
    return [f"{kind.label} {signed(kind.fm)}" for kind in on_sale if kind.role != "transport"]


def _results(rules: PublicRules) -> dict[str, object]:
    """The table's rows, each with the totals that give it, and those that cost a base."""
    rows = rules.ground.results
    ends = pairwise([None, *(row.up_to for row in rows)])
    costly = {loss: [row.label for row in rows if row.base_loses == loss] for loss in BASE_LOSSES}
    return {
        "results": [(rule_words.totals(*end), row) for end, row in zip(ends, rows, strict=True)],
        "base_losses": [(labels, BASE_LOSSES[loss]) for loss, labels in costly.items() if labels],
    }


def _postures(rules: PublicRules) -> dict[str, list[AirResult]]:
    """Each posture's results by total, from 0 to one past the end of its table."""
    return {
        posture.label: [air_result(rules, key, total) for total in range(len(posture.results) + 2)]
        for key, posture in rules.air.postures.items()
    }


def _matchups(rules: PublicRules) -> list[tuple[str, int, dict[str, int]]]:
    """Each ratio of forces, what it adds to the roll, and the percent chance of each verdict."""
    table = []
    for ours, theirs in MATCHUPS:
        chances = dict.fromkeys(["wiped_out", "defeat", "stalemate", "win"], 0)
        odds = ground_odds(rules, ours, theirs)
        for row, percent in zip(rules.ground.results, odds, strict=True):
            chances["wiped_out" if row.wiped_out else row.verdict] += percent
        table.append((f"{ours} to {theirs}", modifier(ours, theirs), chances))
    return table


def _worked_example(desk: Desk) -> dict[str, list[str] | list[Force]]:
    """A squad with the market's best of everything: alone, and then beside a bare one."""
    rules, base = desk.rules, found_base(desk, desk.board.atlas.capital(desk.nation.id))
    on_sale = [(key, gear) for key, gear in rules.gear.items() if gear.market == "open"]
    best = {gear.slot: key for key, gear in sorted(on_sale, key=lambda each: each[1].fm)}
    for _ in range(2):
        add(desk, "infantry", base, None)
    equipped, bare = desk.nation.squads
    for key in best.values():
        add_gear(desk.nation, key, base, None).squad = equipped.id
    scene = Scene(FIELD, None, night=False)
    return {
        "kit": [rules.gear[key].label for key in best.values()],
        "forces": [force(Party(desk, squads), scene) for squads in ([equipped], [equipped, bare])],
    }
