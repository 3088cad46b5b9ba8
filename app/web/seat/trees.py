"""Research and evolution as trees, from a catalogue, which holds nothing unknown."""

from dataclasses import dataclass, field
from typing import Literal

from app.common.words import listing
from app.engine.catalogue import Catalogue
from app.engine.desk import AlienDesk, Desk

Stage = Literal["done", "under way", "open", "hinted at", "further on", "ruled out"]


@dataclass
class Node:
    key: str
    label: str
    stage: Stage
    words: str = ""
    branches: list["Node"] = field(default_factory=list)


def research_tree(desk: Desk) -> list[Node]:
    known, queued = desk.catalogue, {study.topic for study in desk.nation.studies}
    nodes = {
        lead.topic: Node(
            lead.topic,
            known.topics[lead.topic],
            "done" if lead.done else "under way" if lead.topic in queued else "open",
            known.findings.get(lead.topic) or _promise(known, lead.topic),
        )
        for lead in desk.nation.leads
    }
    nodes |= {hint: Node("", f"“{hint}”", "hinted at") for hint in desk.nation.hints}
    return _grown(nodes, known.follows, known.forgone)


def _promise(known: Catalogue, topic: str) -> str:
    rivals = [known.topics[each] for each in known.rivals.get(topic, [])]
    return known.promises.get(topic, "") + (f" It rules out {listing(rivals)}." if rivals else "")


def evolution_tree(desk: AlienDesk) -> list[Node]:
    evolved, buds = desk.catalogue.evolved, desk.catalogue.buds
    nodes = {key: Node(key, each.label, "done", each.brief) for key, each in evolved.items()}
    for key, bud in buds.items():
        stage: Stage = "further on" if bud.waits_for else "open"
        words = f"{bud.evolution.brief} It costs {bud.ap} AP."
        words += f" It waits for {listing(bud.waits_for)}." * bool(bud.waits_for)
        words += f" It rules out {listing(bud.closes)}." * bool(bud.closes)
        stage = "under way" if key == desk.hive.evolving else stage
        nodes[key] = Node(key, bud.evolution.label, stage, words)
    every = evolved | {key: bud.evolution for key, bud in buds.items()}
    follows = {key: each.needs[-1] for key, each in every.items() if each.needs}
    return _grown(nodes, follows, desk.catalogue.forgone)


def _grown(
    nodes: dict[str, Node], follows: dict[str, str], forgone: dict[str, list[str]]
) -> list[Node]:
    """The roots, those with branches first. What was given up stands beside what was chosen."""
    roots: list[Node] = []
    for key, node in nodes.items():
        stem = nodes.get(follows.get(key, ""))
        closed = [
            Node(key, label, "ruled out", f"{node.label} was chosen instead.")
            for label in forgone.get(key, [])
        ]
        (stem.branches if stem else roots).extend([node, *closed])
    return sorted(roots, key=lambda root: not root.branches)
