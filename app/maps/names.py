"""Invented place names. They join chosen parts, since free letters could spell anything."""

from collections.abc import Iterable, Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple


class Tongue(NamedTuple):
    stems: str
    countries: str
    cities: str


TONGUES = [
    Tongue(
        "Ald Bran Cald Dun Esk Fen Garr Hal Kel Lorn Mar Orm Pen Roth Tarn Wen",
        "mark land wald",
        "wick ford mere holt by ton gate combe",
    ),
    Tongue(
        "Alv Bel Calv Dor Elv Fior Lum Merl Nerv Ost Pell Riv Sel Tav Val Vesp",
        "esia oria enia",
        "ento ara ino essa ona etto ale iano",
    ),
    Tongue(
        "Brez Drav Gorn Jel Kras Lub Mir Nev Olsh Prel Rad Stav Tver Vesh Zel Zor",
        "ovia avia ania",
        "ov ice ensk ava in ek ovo any",
    ),
    Tongue(
        "Arn Brim Eid Fjal Grim Hald Isk Jor Kval Lys Nor Rav Skar Tor Ulv Vin",
        "heim rike mor",
        "vik dal sund nes holm stad fors oy",
    ),
    Tongue(
        "Azr Bahr Dar Esh Farz Hal Ishk Jaz Kesh Marz Nash Qal Rash Sahr Taz Zaf",
        "estan iya amar",
        "abad and ira un ar eh ava im",
    ),
    Tongue(
        "Aro Hale Ila Kai Lani Mahe Moa Noa Olo Pela Rau Tama Tiri Ulu Vai Wela",
        "nui roa lea",
        "hine tea loa mea po ki lani hau",
    ),
    Tongue(
        "Akr Del Eph Hel Ith Kal Kyr Lyk Mel Nys Orth Pher Rhen Syr Thal Xer",
        "eia onia ydia",
        "os ene ion essa ara ikon ys anth",
    ),
    Tongue(
        "Aba Bele Dala Eko Jima Kele Lu Mala Nye Oke Ru Sene Tala Uma Wa Zo",
        "ndia mbe zania",
        "ndo ri mba la si lolo ngwe ko",
    ),
    Tongue(
        "Aub Bell Cler Dorv Esp Flor Giv Harv Lav Mir Orl Perr Riv Sauv Tourn Verl",
        "aine anie erre",
        "ac eau ois elle ette igny on ay",
    ),
    Tongue(
        "Aki Haru Iso Kane Kiri Mizu Nari Oka Rin Sora Sumi Tane Umi Yana Yori Zen",
        "shu kai rei",
        "to mori hara se zaki da no hama",
    ),
]
# Set between stem and ending once a tongue's short names run out.
LINKS = ["", "a", "e", "i", "o", "al", "el", "en", "er", "il", "or", "ol"]
LONGEST = 10


class Gazetteer:
    """Gives each country a tongue, and never the same name twice."""

    def __init__(self, dice: Random, taken: Iterable[str] = ()) -> None:
        self.dice = dice
        self.tongues = cycle(dice.sample(TONGUES, len(TONGUES)))
        self.taken = {name.capitalize() for name in taken}

    def country(self) -> tuple[str, Iterator[str]]:
        """A country's name, and names for its cities."""
        tongue = next(self.tongues)
        stems = self._shuffled(tongue.stems)
        name = next(self._names(stems, tongue.countries))
        return name, self._names(stems[::-1], tongue.cities)

    def _names(self, stems: list[str], endings: str) -> Iterator[str]:
        choices = self._shuffled(endings)
        for link in LINKS:
            for turn in range(len(choices)):
                for index, stem in enumerate(stems):
                    name = stem + link + choices[(index + turn) % len(choices)]
                    if len(name) <= LONGEST and name not in self.taken:
                        self.taken.add(name)
                        yield name

    def _shuffled(self, parts: str) -> list[str]:
        words = parts.split()
        return self.dice.sample(words, len(words))
