"""Live training in a process of its own, which keeps the window's frames smooth.

Jobs arrive on standard input and reports leave on standard output. When its input closes, however
the window ended, the process ends too.
"""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, NamedTuple

from simulator.engine.errors import InputError
from simulator.training.run import Checkpoint, Leg
from simulator.training.setup import Setup
from simulator.training.trainer import Goal, train

REPORT_SECONDS = 0.015


class Job(NamedTuple):
    number: int
    runs: dict[int, tuple[Setup, Checkpoint, Goal]]
    pace: float | None = None  # steps a second; None is as fast as it goes


class Report(NamedTuple):
    job: int
    legs: dict[int, list[Leg]]
    finished: bool = False
    error: str = ""


def _receive(stream: IO[bytes], take: Callable[[Any], None]) -> None:
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            take(pickle.load(stream))


def _send(stream: IO[bytes], message: object) -> None:
    pickle.dump(message, stream)
    stream.flush()


def _work(job: Job) -> Iterator[Report]:
    """Runs take turns, and the one that is furthest behind goes next."""
    longest = max(1, int(job.pace / 60)) if job.pace else 10**6
    trainers = {index: train(*run, longest) for index, run in job.runs.items()}
    done = dict.fromkeys(trainers, 0)
    legs: dict[int, list[Leg]] = {}
    began = reported = time.perf_counter()
    while trainers:
        index = min(trainers, key=done.__getitem__)
        wait = began + done[index] / job.pace - time.perf_counter() if job.pace else 0
        if wait > 0 or time.perf_counter() - reported > REPORT_SECONDS:
            yield Report(job.number, legs)
            legs, reported = {}, time.perf_counter()
        if wait > 0:
            time.sleep(min(wait, 0.05))
        elif leg := next(trainers[index], None):
            legs.setdefault(index, []).append(leg)
            done[index] += len(leg.record)
        else:
            del trainers[index]
    yield Report(job.number, legs, finished=True)


def serve() -> None:
    jobs: SimpleQueue[Job] = SimpleQueue()
    reports, sys.stdout = sys.stdout.buffer, sys.stderr

    def listen() -> None:
        _receive(sys.stdin.buffer, jobs.put)
        os._exit(0)

    if hasattr(os, "nice"):
        os.nice(5)  # the window's frames come first
    threading.Thread(target=listen, daemon=True).start()
    with suppress(BrokenPipeError, KeyboardInterrupt):
        while job := jobs.get():
            try:
                for report in _work(job):
                    _send(reports, report)
                    if not jobs.empty():
                        break
            except InputError as error:
                _send(reports, Report(job.number, {}, True, error.cause))
    os._exit(0)


class Worker:
    """The window's end of the pipe. A new job replaces the one before."""

    def __init__(self) -> None:
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        command = [sys.executable, "-P", "-m", __name__]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
        )
        self._inbox: SimpleQueue[Report] = SimpleQueue()
        self._outbox: SimpleQueue[Job | None] = SimpleQueue()
        self._job = 0
        self._reader = threading.Thread(target=_receive, args=(self.process.stdout, self._take), daemon=True)
        self._writer = threading.Thread(target=self._write, daemon=True)
        self._reader.start()
        self._writer.start()

    def _take(self, report: Report) -> None:
        """Checkpoints go to disk here, where waiting for it holds up no frame."""
        with suppress(OSError):  # the run keeps them in memory instead
            for legs in report.legs.values():
                legs[:] = [leg._replace(end=leg.end.put_away()) for leg in legs]
        self._inbox.put(report)

    def _write(self) -> None:
        assert self.process.stdin
        with suppress(OSError), self.process.stdin as stream:
            while job := self._outbox.get():
                _send(stream, job)

    def start(self, runs: dict[int, tuple[Setup, Checkpoint, Goal]], pace: float | None = None) -> None:
        self._job += 1
        self._outbox.put(Job(self._job, runs, pace))

    def reports(self) -> list[Report]:
        arrived = [self._inbox.get() for _ in range(self._inbox.qsize())]
        return [report for report in arrived if report.job == self._job]

    @property
    def has_died(self) -> bool:
        return not self._reader.is_alive() and self._inbox.empty()

    def close(self) -> None:
        self._outbox.put(None)
        self.process.kill()
        self.process.wait()
        self._reader.join()
        assert self.process.stdout
        self.process.stdout.close()


if __name__ == "__main__":
    from simulator.training import worker  # reports must be pickled under this module's real name

    worker.serve()
