"""Sorting a phase's reports for a seat's first page."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.store.reports import News

HEADLINES = (
    "deadline",
    "announcement",
    "ending",
    "war",
    "narration",
    "ruling",
    "pact",
    "discovery",
)
# They may hold a person's words, and so no dice.
TYPED = ("announcement", "narration", "ruling", "deal", "diplomacy", "dilemma", "backstory")


@dataclass(frozen=True)
class SortedNews:
    headlines: list[News]  # not to be missed
    lost: list[News]  # contacts that are off the screens
    rest: list[News]


def sort_news(news: Sequence[News]) -> SortedNews:
    superseded = [each for each in news if each.kind == "deadline"][:-1]
    return SortedNews(
        headlines=[each for each in news if each.kind in HEADLINES and each not in superseded],
        lost=[each for each in news if each.kind == "tracking"],
        rest=[each for each in news if each.kind not in (*HEADLINES, "tracking", "dilemma")],
    )


def may_hold_dice(kind: str) -> bool:
    return kind not in TYPED
