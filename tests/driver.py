"""Uses the window as a person does: with keys and the mouse."""

import numpy as np
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QProgressDialog

from simulator.engine.operands import Cells, Place
from simulator.ui.window import Window

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
SHIFT, PLAIN = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.NoModifier


class Driver:
    def __init__(self, qtbot, sim, size):
        self.qtbot, self.window = qtbot, Window(sim)
        self.window.resize(*size)
        self.window.show()
        self.activate()
        self.diagram = self.window.stage.diagram

    @property
    def sim(self):
        return self.window.sim

    @property
    def notice(self):
        return self.window.stage.notice.text.text()

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        QApplication.processEvents()

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(
                QApplication.focusWidget() or self.window, combination.key(), combination.keyboardModifiers()
            )
            QApplication.processEvents()

    def type(self, text):
        for character in text:
            QTest.keyClick(QApplication.focusWidget(), character)
        self.press("Return")

    def fill(self, field, text):
        field.setFocus()
        field.selectAll()
        self.press("Backspace")
        self.type(text)

    def choose(self, choice, text):
        choice.setCurrentIndex(choice.findText(text))
        assert choice.currentIndex() >= 0, text
        choice.activated.emit(choice.currentIndex())
        QApplication.processEvents()

    def on_screen(self, canvas, point):
        return QPoint(*map(round, canvas.camera.to_screen(point, canvas.extent)))

    def number(self, name, flat=0, time=None, gradient=False, canvas=None):
        canvas, cells = canvas or self.diagram, Cells(Place(name, time, gradient), (flat,))
        spots = [rect.centre for rect in canvas.picture.rects_of(cells)]
        spots += [np.average(ends, 0, [0.85, 0.15]) for ends in canvas.picture.segments_of(cells)]
        return self.on_screen(canvas, spots[0])

    def click(self, point, widget=None, button=LEFT, held=PLAIN):
        QTest.mouseClick(widget or self.diagram, button, held, point)
        QApplication.processEvents()

    def click_hotspot(self, canvas, wanted):
        self.click(
            self.on_screen(
                canvas, next(rect for rect, meaning in canvas.picture.hotspots if wanted(meaning)).centre
            ),
            canvas,
        )

    def drag(self, start, by, widget=None, held=PLAIN):
        widget = widget or self.diagram
        QTest.mousePress(widget, LEFT, held, start)
        for share in (0.5, 1):
            QTest.mouseMove(widget, start + QPoint(*by) * share)
        QTest.mouseRelease(widget, LEFT, PLAIN, start + QPoint(*by))
        QApplication.processEvents()

    def with_dialog(self, act, answer):
        """`answer` gets the dialog that `act` opens."""
        seen = []

        def respond():
            dialog = QApplication.activeModalWidget()
            if dialog and not isinstance(dialog, QProgressDialog):
                timer.stop()
                seen.append(dialog)
                answer(dialog)

        timer = QTimer(interval=50)
        timer.timeout.connect(respond)
        timer.start()
        try:
            act()
        finally:
            timer.stop()
        assert seen, "no dialog opened"
        if self.window.isVisible():
            self.activate()

    def train(self):
        self.press("T")
        self.qtbot.waitUntil(lambda: not self.window.live.is_running, timeout=30_000)
