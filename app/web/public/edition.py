"""One week's front page."""

from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel, Field
from sqlmodel import Session

from app.engine.rules.paper import truth_of
from app.engine.state.board import OVER
from app.store.paper import Origin, Story, load_backstories, load_stories
from app.store.tables.campaigns import Campaign, Checkpoint
from app.web.seat.forum import as_bbcode, as_markdown

NAME = "The Evening Lantern"


class Wanted(BaseModel):
    week: int = Field(default=0, ge=0, le=10**6)  # 0 is the latest


@dataclass
class Edition:
    name = NAME
    campaign: str
    week: int
    latest: int
    final: bool
    stories: list[Story]
    backstories: list[Origin]  # none until the war is over

    def truth(self, story: Story) -> str:
        piece = story.text * (story.kind == "piece")
        behind = [e for e in self.backstories if (e.headline, e.piece) == (story.headline, piece)]
        return " ".join(truth_of(each.author) for each in behind)

    def of_kind(self, *kinds: str) -> list[Story]:
        return [story for story in self.stories if story.kind in kinds]

    @property
    def moods(self) -> list[tuple[str, str]]:
        lines = [line for story in self.of_kind("moods") for line in story.text.split("\n")]
        return [(name, mood) for name, _, mood in (ln[:-1].rpartition(" is ") for ln in lines)]

    @cached_property
    def pastes(self) -> dict[str, str]:
        title = f"{NAME}, {self.campaign}, week {self.week}"
        items = [f"{story.headline}\n{story.text}" for story in self.stories]
        return {"BBCode": as_bbcode(title, items), "Markdown": as_markdown(title, items)}


def edition_of(db: Session, campaign: Campaign, at: Checkpoint, wanted: Wanted) -> Edition:
    over = at.phase == OVER
    has_final = over and bool(load_stories(db, at, at.week + 1))
    latest = at.week + has_final
    week = min(wanted.week or latest, latest)
    behind = [each for each in load_backstories(db, at) if each.week == week] if over else []
    return Edition(campaign.name, week, latest, week > at.week, load_stories(db, at, week), behind)
