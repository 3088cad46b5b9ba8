"""The weekly paper. It is written from tips, moods and players' pieces, and from nothing else."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from app.common.refusal import Refusal
from app.engine.acts import Act
from app.engine.events import Event
from app.engine.orders import Id
from app.engine.resolution import Resolution
from app.engine.ruleset.world import PaperRules, Topic
from app.engine.seats import ALIEN, GM, PRESS
from app.engine.state.dealings import Piece
from app.engine.state.hive import Hive
from app.engine.state.nation import Nation, find

SEASON = 20  # weeks, within which no story is used twice
FEWEST_STORIES = 2
RUMOURS: tuple[Topic, ...] = ("strike", "fight", "crash")
# What is printed whenever it happens, the greatest news first.
NEWS: tuple[Topic, ...] = ("public", "stage", "repulsed", "fallen", "exposed", "ruin")
NEWS += ("defeat", "victory", "attack")
LOSSES = ("fallen", "exposed", "ruin")
LONGEST_HEADLINE, LONGEST_PIECE = 70, 400


@dataclass(frozen=True)
class Story(Event):
    kind = "story"
    headline: str
    body: str

    def text(self) -> str:
        return f"{self.headline}\n{self.body}"


@dataclass(frozen=True)
class PiecePrinted(Story):
    kind = "piece"


@dataclass(frozen=True)
class Moods(Story):
    kind = "moods"


@dataclass(frozen=True)
class Backstory(Event):
    """What the readers of a story find out when the war is over."""

    kind = "backstory"
    headline: str
    piece: str = ""  # a leak's text, since two may share a headline
    author: str = ""  # a leak's; a rumour with none was invented

    def text(self) -> str:
        return f"Behind “{self.headline}”: {truth_of(self.author)}"

    def facts(self) -> dict[str, Any]:
        return {"headline": self.headline, "piece": self.piece, "author": self.author}


def truth_of(author: str) -> str:
    return f"It was written by {author}." if author else "There was nothing in it."


def _one_line(text: object) -> object:
    """Before it is counted, since a browser sends a line break as two characters."""
    return " ".join(text.split()) if isinstance(text, str) else text


class SubmitPiece(Act):
    """It replaces the seat's piece for the next paper. With no words, it takes that back."""

    seat: Id
    headline: Annotated[str, Field(max_length=LONGEST_HEADLINE)] = ""
    text: Annotated[str, Field(max_length=LONGEST_PIECE), BeforeValidator(_one_line)] = ""
    signed: bool = True

    def apply(self, res: Resolution) -> None:
        author = res.world.hive if self.seat == ALIEN else find(res.world.nations, self.seat)
        headline, text = " ".join(self.headline.split()), self.text
        if author is None or not res.rules.paper.enabled:
            raise Refusal("This campaign has no paper.")
        if bool(headline) != bool(text):
            raise Refusal(
                "A piece needs a headline and some text.", "text" if headline else "headline"
            )
        if not (headline + text).replace("\u200d", "").isprintable():  # the joiner is in emoji
            raise Refusal("Leave out the invisible characters.", "text")
        author.piece = Piece(headline, text, self.signed) if text else None


def go_to_press(res: Resolution) -> None:
    """The edition for the week that is opening, or the last one, after the war."""
    if not res.rules.paper.enabled:
        return
    first, tips = len(res.events), _tips(res)
    turns = _read_moods(res, tips)
    if res.board.winner:
        _print(res, "humans" if res.board.winner == "humans" else "aliens", [])
        # Whatever looks forward to more war would be stale, and the aliens print no news.
        _print_news(res, {t: tips[t] for t in LOSSES if t in tips and res.board.winner == "humans"})
    else:
        if res.week == 1:
            _print(res, "opening", [])
        _print_news(res, tips)
        _fill_the_page(res, tips, turns, first)
    _print_pieces(res)
    _print_moods(res)


def _dated(res: Resolution) -> int:
    return res.week + bool(res.board.winner)


def _tips(res: Resolution) -> dict[str, list[int]]:
    """The countries under each topic, with no trace of how often or in what order."""
    tips, res.world.secrets.tips = res.world.secrets.tips, []
    topics = {tip.topic for tip in tips}
    return {topic: sorted({tip.country for tip in tips if tip.topic == topic}) for topic in topics}


def _print_news(res: Resolution, tips: dict[str, list[int]]) -> None:
    briefs = [_report(res, topic, tips[topic]) for topic in NEWS if topic in tips]
    if any(briefs):
        res.tell(Story(PRESS, f"In brief, week {_dated(res)}", " ".join(filter(None, briefs))))


def _fill_the_page(
    res: Resolution, tips: dict[str, list[int]], turns: dict[Topic, list[int]], first: int
) -> None:
    for topic in RUMOURS if res.week > 1 and not res.board.hot else ():
        _rumour(res, topic, tips.get(topic, []))
    for topic, countries in turns.items():
        if countries and _stories_since(res, first) <= FEWEST_STORIES:
            _print(
                res, topic, [res.pick(countries, "paper", topic, "who", note="Whose mood is news")]
            )
    if _stories_since(res, first) < FEWEST_STORIES:
        _print(res, "lull" if res.board.hot else "quiet", [])


def _stories_since(res: Resolution, first: int) -> int:
    return sum(event.to == PRESS for event in res.events[first:])


def mood_of(rules: PaperRules, nation: Nation) -> str:
    if not nation.population:
        return rules.silent
    ranked = sorted(rules.moods, key=rules.moods.__getitem__, reverse=True)
    return next((mood for mood in ranked if nation.morale >= rules.moods[mood]), ranked[-1])


def _read_moods(res: Resolution, tips: dict[str, list[int]]) -> dict[Topic, list[int]]:
    """Gives those that have turned."""
    rules = res.rules.paper
    turned: dict[Topic, list[int]] = {"worse": [], "better": []}
    for country in res.board.living:
        before, country.mood = country.mood, mood_of(rules, res.world.nation(country.id))
        if before and country.mood == rules.silent != before:
            tips.setdefault("ruin", []).append(country.id)
        elif before and before != country.mood:
            fell = rules.moods[country.mood] < rules.moods.get(before, -1)
            turned["worse" if fell else "better"].append(country.id)
    return turned


def _rumour(res: Resolution, topic: Topic, true_of: list[int]) -> None:
    """An invented one is worded as any other."""
    rules, die = res.rules.paper, res.roll(100, "rumour", topic)
    untrue = die <= rules.printed * rules.untrue / 100
    res.explain(f"A rumour of a {topic} is printed on {rules.printed} or less")
    about = [each.id for each in res.board.living if each.id not in true_of] if untrue else true_of
    if about and die <= rules.printed:
        country = res.pick(about, "paper", topic, "who", note=f"Where the {topic} is rumoured")
        if (headline := _print(res, topic, [country])) and untrue:
            res.tell(Backstory(GM, headline))


def _report(res: Resolution, topic: Topic, countries: list[int]) -> str | None:
    """Gives a line for the briefs, if every story on it has been used lately."""
    lead = res.pick(countries, "paper", topic, "who", note="Who is named in the headline")
    if _print(res, topic, [lead, *(each for each in countries if each != lead)]):
        return None
    also = res.rules.headlines[topic].also if topic in res.rules.headlines else None
    return also and also.replace("{country}", res.names(countries)).replace(" too.", ".")


def _print(res: Resolution, topic: Topic, countries: list[int]) -> str | None:
    """Gives its headline, or None if the topic has no fresh story."""
    section, printed = res.rules.headlines.get(topic), res.world.secrets.printed
    keys = [f"{topic} {number}" for number in range(len(section.stories) if section else 0)]
    unused = [key for key in keys if key not in printed]
    fresh = unused or [key for key in keys if printed[key] + SEASON < res.week]
    if not (section and fresh):
        return None
    key = res.pick(fresh, "paper", topic, note="Which story is printed")
    printed[key], name = res.week, res.names(countries[:1])
    headline, body = section.stories[keys.index(key)]
    shouted = headline.replace("{country}", "").isupper()
    headline = headline.replace("{country}", name.upper() if shouted else name)
    body = body.replace("{country}", name)
    if countries[1:] and section.also:
        body += " " + section.also.replace("{country}", res.names(countries[1:]))
    res.tell(Story(PRESS, headline, body))
    return headline


def _print_pieces(res: Resolution) -> None:
    """In the order of their words, which tells nothing of who wrote them."""
    authors: list[tuple[str, Hive | Nation]] = [("the aliens", res.world.hive)]
    authors += [(res.board.country(each.id).name, each) for each in res.world.nations]
    pieces = [(author.piece, name) for name, author in authors if author.piece]
    for piece, name in sorted(
        pieces, key=lambda each: (each[0].headline, each[0].text, each[0].signed)
    ):
        byline = f"Signed by {name}" if piece.signed else "From an unnamed source"
        printed = f"{byline}: {piece.text}"
        res.tell(PiecePrinted(PRESS, piece.headline, printed))
        if not piece.signed:
            res.tell(Backstory(GM, piece.headline, printed, name))
    for _, author in authors:
        author.piece = None


def _print_moods(res: Resolution) -> None:
    moods = [f"{country.name} is {country.mood}." for country in res.board.living]
    if moods:
        res.tell(Moods(PRESS, f"The mood in week {_dated(res)}", "\n".join(moods)))
