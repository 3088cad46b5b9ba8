"""The table that a run prints."""

import os
import platform
import re
from dataclasses import dataclass
from pathlib import Path

HEADING = "| Work | Goal | Measured | Verdict |\n| --- | --- | --- | --- |"


@dataclass(frozen=True)
class Row:
    work: str
    goal: str
    measured: str
    holds: bool

    def __str__(self) -> str:
        verdict = "holds" if self.holds else "**missed**"
        return f"| {self.work} | {self.goal} | {self.measured} | {verdict} |"


def ratio(work: str, most: float, ours: float, theirs: float, unit: str) -> Row:
    measured = f"{ours / theirs:.2f}x: {ours:.1f} against {theirs:.1f} {unit}"
    return Row(work, f"at most {most:g}x", measured, ours / theirs <= most)


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"{platform.system()}, Python {platform.python_version()}. "
        f"Load average at the start: {os.getloadavg()[0]:.1f}."
    )
