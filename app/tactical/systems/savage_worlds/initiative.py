"""The deck. Cards are dealt before orders are written, and a side sees only its own."""

from app.tactical.dice import Dice
from app.tactical.systems.savage_worlds.state import JOKER, Figure

DECK = [*range(2 * 4, 15 * 4), JOKER, JOKER + 1]
SUITS = "♣♦♥♠"
FACES = {11: "J", 12: "Q", 13: "K", 14: "A", 15: "A+1"}


def deal(figures: list[Figure], dice: Dice) -> None:
    """The fallen are dealt to as well, so that no card tells of them."""
    deck: list[int] = []
    for figure in figures:
        if figure.kind not in ("ally", "civilian"):
            deck = deck or [*DECK]
            figure.card = deck.pop(dice.roll(len(deck)) - 1)
            if "initiative" in figure.boons and figure.card < JOKER:
                figure.card += len(SUITS)


def in_order(figures: list[Figure]) -> list[Figure]:
    return sorted((each for each in figures if each.card), key=lambda each: -each.card)


def card_name(card: int) -> str:
    value, suit = divmod(card, len(SUITS))
    return "Joker" if card >= JOKER else f"{FACES.get(value, value)}{SUITS[suit]}"
