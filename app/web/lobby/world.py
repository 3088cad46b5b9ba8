"""The lobby's world: rerolled, or brought in from a file."""

from collections.abc import Iterable

from pydantic import BaseModel

from app.campaigns.setup import lobby
from app.campaigns.setup.map_import import laid_out, receive_map, use_map, waiting_map
from app.common.refusal import Refusal
from app.engine.state.atlas import Atlas
from app.engine.state.board import Board, Country
from app.maps.laying import unknown_words
from app.maps.reading import LARGEST_FILE
from app.store.desks import load_board
from app.store.rulesets import load_rules_and_atlas
from app.store.worlds import load_world
from app.web.core.access import SeatContext, organiser_page
from app.web.core.forms import Upload, fields_of, validate
from app.web.core.page import LARGEST_BODY, Tab, Template
from app.web.core.request import Redirect
from app.web.map.overlay import Chart, land

TAB, LARGEST = Tab("World", "eye", 20), LARGEST_FILE + LARGEST_BODY
world_page = organiser_page("world", "lobby", tab=TAB, largest_body=LARGEST)
import_page = organiser_page("import", "lobby")


class Reroll(BaseModel):
    countries: int = 0


class MapUpload(BaseModel):
    file: Upload | None = None


class Reading(BaseModel):
    word: dict[int, str] = {}  # the terrain for each unknown word, by its place in their list
    afresh: bool = False

    def meanings(self, words: Iterable[str]) -> dict[str, str]:
        return {word: self.word.get(n, "plains") for n, word in enumerate(words)}


@world_page.view
def show_world(ctx: SeatContext) -> Template:
    board = load_board(ctx.db, ctx.campaign, ctx.checkpoint)
    return Template("lobby/world.html", board=board, chart=Chart(board, land(board)))


@world_page.action(Reroll, version=lambda ctx, _: ctx.checkpoint.id, notice="saved")
def reroll(ctx: SeatContext, form: Reroll) -> None:
    lobby.reroll(ctx.db, ctx.campaign, form.countries)


@world_page.action(MapUpload)
def upload(ctx: SeatContext, form: MapUpload) -> str:
    if form.file is None:
        raise Refusal("Choose a file.", "file")
    try:
        receive_map(ctx.db, ctx.campaign, form.file.content, form.file.filename)
    except Refusal as refusal:
        raise Refusal(refusal.reason, "file") from None
    return ctx.url("import")


@import_page.action(
    Reading, version=lambda ctx, _: waiting_map(ctx.db, ctx.campaign), notice="saved"
)
def use(ctx: SeatContext, form: Reading) -> str:
    file, rules = waiting_map(ctx.db, ctx.campaign), load_rules_and_atlas(ctx.db, ctx.campaign)[0]
    words = unknown_words(file, rules.public) if file else {}
    use_map(ctx.db, ctx.campaign, form.meanings(words), form.afresh)
    return ctx.url()


@import_page.view
def show_import(ctx: SeatContext) -> Template:
    db, campaign = ctx.db, ctx.campaign
    file, world = waiting_map(db, campaign), load_world(db, campaign, ctx.checkpoint)
    if file is None:
        raise Redirect(ctx.url("world"), "That map has been used already.")
    words, fault = unknown_words(file, world.rules.public), None
    try:
        form = validate(Reading, fields_of(ctx.forms.typed))
        atlas, names = laid_out(campaign, world, file, form.meanings(words), form.afresh)
    except Refusal as refusal:
        atlas, names, fault = Atlas([]), [], refusal.reason
    names = lobby.names_on(db, campaign, names)
    countries = [Country(id=n, name=name, style="", size="") for n, name in enumerate(names, 1)]
    board = Board(atlas=atlas, countries=countries)
    return Template(
        "lobby/import.html",
        file=file,
        words=words,
        names=names,
        has_countries=any(each.country for each in file.hexes),
        fault=fault,
        rules=world.rules,
        board=board,
        faults=lobby.map_faults(board, world.rules),
        chart=Chart(board, list(atlas.cells)),
    )
