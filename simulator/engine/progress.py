"""Long work says how far it has come to whoever is listening, who may stop it by raising."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Listener = Callable[[float], object]  # it gets the share that is done
_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def told_to(listener: Listener | None) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def pause() -> None:
    """Between two stages of work that has no count of its own."""
    if listener := _listener.get():
        listener(0)


def reported(items: Sequence[T]) -> Iterable[T]:
    listener = _listener.get()
    return _one_by_one(items, listener) if listener else items


def _one_by_one(items: Sequence[T], listener: Listener) -> Iterator[T]:
    for done, item in enumerate(items):
        listener(done / len(items))
        yield item


def in_one_piece(work: Callable[[], T]) -> T:
    """Work that cannot report runs in a thread, so that the listener still has its turns."""
    if not (listener := _listener.get()):
        return work()
    pool = ThreadPoolExecutor(1)
    outcome = pool.submit(work)
    pool.shutdown(wait=False)
    while wait([outcome], 0.01).not_done:
        listener(0)
    return outcome.result()
