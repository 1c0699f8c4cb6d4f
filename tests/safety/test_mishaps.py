"""An unexpected error keeps the window and the scene alive, and offers a report to copy."""

import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QToolButton

from simulator.engine.errors import InputError
from simulator.ui.canvas import Canvas


@pytest.fixture
def user(open_window):
    return open_window("mlp-xor")


@pytest.fixture
def watching(user):
    """Called in the test itself, since pytest-qt puts its own hook in place after the fixtures."""
    yield user.window.mishaps.watch
    user.window.mishaps.stop_watching()


def fail(*_):
    raise ZeroDivisionError(f"in {Path.home() / 'notes.txt'}")


def offer(user):
    notice = user.window.mishaps.notice
    return notice if notice and notice.isVisible() else None


def report(user):
    user.qtbot.waitUntil(lambda: bool(offer(user)))
    assert not QApplication.activeModalWidget()
    next(each for each in offer(user).findChildren(QToolButton) if each.text() == "Copy the report").click()
    return QApplication.clipboard().text()


@pytest.mark.parametrize("where", ["command", "timer", "thread"])
def test_the_scene_lives_on_and_the_report_names_no_home(where, user, watching, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "ada"))
    user.sim.train(3)
    watching()
    if where == "command":
        monkeypatch.setattr(type(user.sim), "back", fail)
        user.press("Left")
    elif where == "timer":
        QTimer.singleShot(0, fail)
    else:
        threading.Thread(target=fail).start()
    text = report(user)
    assert "ZeroDivisionError: in ~/notes.txt" in text and "Model mlp" in text and "/ada" not in text
    user.press("Right")
    assert user.sim.step == 3 and user.sim.cursor.position == 1


def test_an_error_at_every_paint_is_told_once(user, watching, monkeypatch, qtbot):
    watching()
    failures = []
    monkeypatch.setattr(user.diagram, "overlay", lambda _: fail(failures.append(1)))
    user.diagram.update()
    assert report(user).count("Traceback") == 1
    offer(user).hide()
    for count in range(len(failures), len(failures) + 3):
        user.diagram.update()
        qtbot.waitUntil(lambda count=count: len(failures) > count)
    QApplication.processEvents()
    assert not offer(user)


def test_errors_in_several_panels_at_once_do_not_crash_qt(user, watching, monkeypatch):
    watching()
    monkeypatch.setattr(Canvas, "overlay", lambda *_: [][0])
    monkeypatch.setattr(user.diagram, "overlay", fail)
    user.window.grab()
    assert "IndexError" in report(user)


def test_an_error_while_playing_stops_the_playing(user, watching, monkeypatch, qtbot):
    watching()
    user.window.workspace.tick_seconds = 0.01
    user.press("Space")
    monkeypatch.setattr(type(user.sim), "forward", fail)
    assert "ZeroDivisionError" in report(user) and not user.window.player.is_playing


def test_the_report_waits_for_the_end_of_a_lecture(user, watching, qtbot):
    watching()
    user.window.lecture.show_on(None)
    QTimer.singleShot(0, fail)
    qtbot.waitUntil(user.window.lecture.projector.notice.isVisible)
    assert not offer(user) and not QApplication.activeModalWidget() and user.window.lecture.is_presenting
    user.window.lecture.end()
    assert "ZeroDivisionError" in report(user)


def test_a_refusal_that_nothing_caught_is_an_ordinary_message(user, watching, qtbot):
    def refuse():
        raise InputError("That will not do.")

    watching()
    QTimer.singleShot(0, refuse)
    qtbot.waitUntil(lambda: user.notice == "That will not do.")
    assert not offer(user)
