"""A fight in three sentences, from nothing but what those who fought it know."""

from zlib import crc32

from app.engine.formulas.scene import DEFENCE, FIELD, MOTHERSHIP, TERROR, Scene
from app.engine.ruleset.public import GroundResult
from app.engine.state.affairs import LANDED, OUTPOST, WRECK

GROUNDS = {
    "city": ["street by street", "through the back yards", "along the tram lines"],
    "forest": ["through the trees", "down a firebreak"],
    "jungle": ["under the canopy", "up a stream bed"],
    "hills": ["over the ridge", "along a sunken lane"],
    "mountain": ["down the scree", "through the pass"],
    "swamp": ["waist-deep through the reeds", "along the one dry bank"],
    "farmland": ["along the hedges", "through standing wheat"],
    "desert": ["between the dunes", "up a dry gully"],
    "tundra": ["across the snow", "over the frozen ground"],
}
OPEN_GROUND = ["across open ground", "through the long grass"]
DAY = ["at first light", "in full daylight", "with the sun behind them"]
NIGHT = ["in the dark", "after midnight", "with no moon"]
OPENINGS = {
    DEFENCE: [
        "The alarm went {when}, and {leader} ran for the lift shaft with all who could walk."
    ],
    MOTHERSHIP: [
        "{leader} was first out of the airlock, with the whole Earth underfoot.",
        "There is no up or down aboard the ship, so {leader} chose one, and led the way.",
    ],
}
APPROACH = [
    "{leader} led the way {ground}, {when}.",
    "They went in {ground} {when}, behind {leader}.",
]
SIGHTS = {
    LANDED: [
        "The craft stood with its ramp down, and the ground round it was warm.",
        "The crew were at their work, and did not look up until the first shot.",
        "The hull hummed at a pitch that made their teeth ache.",
    ],
    TERROR: [
        "They had to push through people running the other way.",
        "The screaming told them where to go.",
    ],
    WRECK: [
        "The wreck had ploughed a long furrow, and something was moving at the end of it.",
        "The hull had split, and the survivors had made a wall of their dead.",
    ],
    OUTPOST: [
        "The way in was a slit in the earth, and it breathed.",
        "The tunnels had been grown, and were still growing.",
    ],
    DEFENCE: ["The outer doors were already glowing.", "The lights failed, corridor by corridor."],
    MOTHERSHIP: ["The walls drew back from their lamps.", "It knew that they were there."],
    FIELD: ["This time the enemy had faces like their own.", "The fire that met them was human."],
}
ENDINGS = {
    "lost": [
        "The radio stayed open for a while, and nobody came back.",
        "They were not seen again.",
    ],
    "mauled": [
        "The line broke, and it was every trooper alone until the rallying point.",
        "It was a trap, and getting out of it cost the best of them.",
    ],
    "defeat": [
        "They were pinned within minutes, and fell back carrying their wounded.",
        "Two rushes failed, and there were too few on their feet for a third.",
        "The enemy got round the flank, and it was time to go.",
    ],
    "stalemate": [
        "Neither side could shift the other, and the ammunition ran low.",
        "The same few yards changed hands until both sides were spent.",
    ],
    "win": [
        "It was close, but the enemy broke first.",
        "Somebody got a grenade into the right place, and after that it was slow, careful work.",
        "They held their nerve through the worst minute, and the rest was theirs.",
    ],
    "rout": [
        "It was over before the enemy had formed a line.",
        "Every shot seemed to tell, and the medics had nothing to do.",
        "The enemy was caught from two sides, and did not last long.",
        "The first volley took their leader, and the rest never found their feet.",
        "Afterwards nobody could remember having been afraid.",
    ],
}


def tale(scene: Scene, terrain: str, result: GroundResult, leader: str, occasion: str) -> str:
    def one(lines: list[str]) -> str:
        return lines[crc32(f"{occasion}{leader.split()[-1]}{lines[0]}".encode()) % len(lines)]

    opening = one(OPENINGS.get(scene.site, APPROACH)).format(
        leader=leader,
        ground=one(GROUNDS.get(terrain, OPEN_GROUND)),
        when=one(NIGHT if scene.night else DAY[: 2 if scene.site == DEFENCE else None]),
    )
    return f"{opening} {one(SIGHTS[scene.site])} {one(ENDINGS[_ending(result)])}"


def _ending(result: GroundResult) -> str:
    if result.wiped_out:
        return "lost"
    if result.verdict == "defeat" and result.levels_lost:
        return "mauled"
    return "rout" if result.verdict == "win" and result.loot >= 1 else result.verdict
