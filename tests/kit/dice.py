"""Loaded dice. A roll is chosen by its purpose, the second part of its key."""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from app.engine.dice import roll

# Unless a test says otherwise, all that can be seen is seen and nothing lucky happens.
QUIET = {
    "cost": 21,  # the listed cost, neither more nor less
    "objective": 1,
    "science": 2,
    "detect": 1,
    "survey": 100,
    "spot": 6,
    "support": 6,
    "ground": 50,
    "pressure": 100,
}


@contextmanager
def loaded(faces):
    """A face is a number, a list to go through (the last repeats), or None for an honest die.

    "total" is no die: it fixes a ground roll after its modifier, whatever the two forces,
    so no attack on the mothership is hopeless.
    """

    def loaded_roll(secret, key, sides):
        face = faces.get(key.split(":")[1])
        if isinstance(face, list):
            face = face.pop(0) if len(face) > 1 else face[0]
        if face is None:
            return roll(secret, key, sides)
        assert 1 <= face <= sides, f"{key} is a d{sides}, and cannot show {face}"
        return face

    with ExitStack() as patches:
        patches.enter_context(patch("app.engine.dice.roll", loaded_roll))
        if faces.get("total") is not None:
            gap = faces["total"] - faces["ground"]
            patches.enter_context(patch("app.engine.procedures.clash.modifier", return_value=gap))
            patches.enter_context(
                patch("app.engine.procedures.boarding.chance_of", return_value=100)
            )
        yield
