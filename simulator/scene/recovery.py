"""A spare copy of unsaved work: an ordinary scene file, and a note of the file that the work belongs in."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from simulator.scene.document import Scene, read_file, write_file
from simulator.scene.files import replacing
from simulator.scene.simulation import Simulation

CHECKPOINT_BYTES = 300_000  # fewer than a saved file has: every step can still be rebuilt


class Origin(NamedTuple):
    title: str = ""
    path: str = ""
    digest: str = ""  # of that file, when it was last opened or saved

    @classmethod
    def of(cls, sim: Simulation) -> Origin:
        return cls(sim.title, str(sim.path or ""), sim.digest)


@dataclass(frozen=True)
class Spare:
    folder: Path

    @property
    def file(self) -> Path:
        return self.folder / "unsaved.scene.json"

    @property
    def origin(self) -> Origin:
        try:
            return Origin(*map(str, json.loads((self.folder / "origin.json").read_bytes())))
        except (OSError, ValueError, TypeError):  # the work matters more than where it came from
            return Origin()

    def write(self, scene: Scene, origin: Origin) -> None:
        if origin != self.origin:
            with replacing(self.folder / "origin.json") as draft:
                draft.write_text(json.dumps(origin), encoding="utf-8")
        write_file(self.file, scene, CHECKPOINT_BYTES)

    def read(self) -> Simulation:
        _, path, digest = self.origin
        sim = Simulation.of(read_file(self.file), Path(path) if path else None)
        sim.digest = digest
        sim.mark_unsaved()
        return sim
