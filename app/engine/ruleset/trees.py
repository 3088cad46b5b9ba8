"""What the two trees, of research and of evolution, have in common."""

from collections.abc import Collection, Mapping

from app.engine.ruleset.enemy import Evolution
from app.engine.ruleset.hidden import Topic


def excluded_by(tree: Mapping[str, Topic | Evolution], taken: Collection[str]) -> set[str]:
    """An exclusion works both ways, whichever entry states it."""
    stated = {key for each in taken for key in tree[each].excludes}
    return stated | {key for key, node in tree.items() if any(k in taken for k in node.excludes)}


def rivals_in(tree: Mapping[str, Topic | Evolution]) -> dict[str, list[str]]:
    """For each entry, those of the same tree that it would rule out."""
    rivals: dict[str, list[str]] = {key: [] for key in tree}
    for one, node in tree.items():
        for other in [each for each in node.excludes if each in tree and each not in rivals[one]]:
            rivals[one].append(other)
            rivals[other].append(one)
    return rivals


def forgone(tree: Mapping[str, Topic | Evolution], taken: Collection[str]) -> dict[str, list[str]]:
    """For each entry taken, the labels of its rivals."""
    rivals = rivals_in(tree)
    return {key: [tree[other].label for other in rivals[key]] for key in taken if rivals.get(key)}
