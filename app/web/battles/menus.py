"""A figure's options, sorted into menus."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.tactical.system import Option


@dataclass(frozen=True)
class Menu:
    """Options of one kind."""

    label: str
    options: list[Option]

    @property
    def on_map(self) -> bool:
        return len(self.options) > 1 and all(option.step.place for option in self.options)

    @property
    def choices(self) -> list[tuple[str, str]]:
        return [(option.step.key, described(option)) for option in self.options]

    @property
    def best(self) -> float | None:
        return max((o.chance for o in self.options if o.chance is not None), default=None)

    def key_at(self, place: str | None) -> str | None:
        return next((o.step.key for o in self.options if o.step.place == place), None)

    def at(self, target: int) -> "Menu | None":
        aimed = [option for option in self.options if option.step.target == target]
        return Menu(self.label, aimed) if aimed else None


def menus_of(options: Iterable[Option]) -> list[Menu]:
    menus: dict[str, Menu] = {}
    for option in options:
        menus.setdefault(option.group, Menu(option.group, [])).options.append(option)
    return list(menus.values())


def described(option: Option) -> str:
    chance = "" if option.chance is None else f"{option.chance:.0%}"
    return " · ".join(filter(None, [option.words, chance, option.note]))
