from app.tactical.system import Step
from app.tactical.systems.rogue_planet.autoplay import autoplay
from app.tactical.systems.rogue_planet.board import View


def sharp(view: View) -> list[Step]:
    return autoplay(view, [], {})
