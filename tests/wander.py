"""A user who does anything, in any order. A seed decides what."""

import random
import sys
from collections import deque
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QFileDialog,
    QGraphicsView,
    QInputDialog,
    QLineEdit,
    QMessageBox,
    QProgressDialog,
)

from simulator.diagram.shapes import Grid
from simulator.engine.operands import Cells
from simulator.scene import library
from simulator.scene.document import write_scene
from simulator.scene.simulation import Simulation
from simulator.ui.actions import MENUS
from simulator.ui.canvas import Canvas
from simulator.ui.choosers import StageChooser
from simulator.ui.equations import EquationEditor
from simulator.ui.gallery import Gallery
from simulator.ui.widgets import Choice
from tests import invariants

LIGHT = [
    *("neuron", "backprop-by-hand", "perceptron-or", "mlp-xor", "formula", "error-surface", "learning-rate"),
    *(
        "bias-unit",
        "bptt-by-hand",
        "lstm-by-hand",
        "attention-by-hand",
        "update-too-early",
        "rnn-unrolled",
        "self-attention",
    ),
]
LEFT_OUT = {"quit", "gpt2", "listen"}  # these end the walk, or need a network or a loudspeaker
OFTEN = {
    *("forward", "back", "forward_block", "last", "undo", "redo", "next_step", "previous_step", "diagram"),
    *("raise", "zero", "randomise", "next_tensor", "select_all", "next_stop", "select_none", "shut"),
}
SELDOM = {
    *(command.name for title in ("&File", "&Options", "&Help") for command in MENUS[title]),
    *("mark", "hand_out", "print_exercise", "full_screen", "generate"),
}
NUMBERS = ["0", "1", "2", "3", "5", "-1", "0.5", "0.01", "1e308", "-1e308", "1e-320", "1e30", "nan", "", "x"]
WORDS = ["1 2 3", "0.5", "1, 0", "hello", "3 4", "a b", "", "1e308 1e308", "<b>$\\{", "1\t2\n3\t4", "ln(x)"]
LONGEST_TRAINING = 0.03  # seconds


class Wanderer:
    def __init__(self, window, folder):
        self.window, self.folder = window, folder
        self.count, self.done = 0, deque(maxlen=40)
        self.random = random.Random(0)
        self._starts, self._errors, self._path = {}, [], None
        commands = [each.name for menu in MENUS.values() for each in menu if each.name not in LEFT_OUT]
        self._moves = {
            (self.command, name): 5 if name in OFTEN else 0.08 if name in SELDOM else 1 for name in commands
        }
        self._moves |= {
            (self.change_a_setting,): 22,
            (self.click,): 22,
            (self.click_a_plot,): 1,
            (self.type_an_input,): 4,
            (self.select_any_number,): 10,
            (self.type_a_number,): 10,
            (self.use_a_control,): 6,
            (self.undo_everything,): 2,
            (self.save_and_reopen,): 2,
            (self.switch_scene,): 1,
            (self.resize,): 0.3,
        }

    def walk(self, seed, actions):
        """Raises at the first fault, with what led to it."""
        self.random.seed(seed)
        self.done.clear()
        with self._watching():
            try:
                self._begin()
                for move, *details in self.random.choices([*self._moves], [*self._moves.values()], k=actions):
                    self.done.append(" ".join([move.__name__, *details]))
                    move(*details)
                    self.count += 1
                    self._check()
                self.undo_everything()
                self.save_and_reopen()
            except Exception as error:
                error.add_note(f"Seed {seed}, in “{self.window.sim.title}”, after: {'; '.join(self.done)}")
                raise

    @contextmanager
    def _watching(self):
        """Qt passes errors in slots to the hook, and dialogs wait for an answer."""
        hook, sys.excepthook = sys.excepthook, lambda kind, error, trace: self._errors.append(error)
        timer = QTimer(interval=5)
        timer.timeout.connect(self._answer)
        timer.start()
        try:
            yield
        finally:
            self.window.workspace.interrupted.emit()
            timer.stop()
            sys.excepthook, self._errors = hook, []

    def _begin(self):
        window = self.window
        window.lecture.end()
        window.showNormal()
        window.resize(1100, 700)
        self.switch_scene()
        window.show_left("settings")
        self._check()

    def _check(self):
        window = self.window
        QApplication.processEvents()
        for stray in QApplication.topLevelWidgets():
            if stray is not window and stray.isVisible():
                stray.close()
        if window.live.is_running:
            QTest.qWait(round(1000 * LONGEST_TRAINING * self.random.random()))
            if self.random.random() < 0.6:  # or else the next action meets it running
                window.live.stop()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self._errors:
            raise self._errors[0]
        sim = window.sim
        if sim not in self._starts and not sim.journal.undoable:
            self._starts = {sim: invariants.work_in(sim)}
        if not window.live.is_running:  # its panels lag by design
            invariants.shows_a_fresh_computation(window)
            if self.count % 8 == 0:  # it takes as long as all the rest
                invariants.still_images_are_fresh(window)

    def _note(self, *details):
        self.done[-1] += " " + " ".join(map(repr, details))

    def _scene(self):
        return self.random.choice(LIGHT if self.random.random() < 0.75 else library.names())

    # Moves

    def command(self, name):
        if name.startswith("paste"):
            QGuiApplication.clipboard().setText(self.random.choice(NUMBERS + WORDS))
        self.window.commands[name].trigger()

    def switch_scene(self):
        self.done.append(name := self._scene())
        self.window.workspace.replace(Simulation.open(name))

    def resize(self):
        self.window.resize(*self.random.choice([(1100, 700), (1280, 720), (1450, 860)]))

    def change_a_setting(self):
        panel = self.window.settings
        forms = [panel.model, panel.data, panel.training, panel.more, panel.plan]
        forms = forms if self.window.sim.setup.updates else forms[:1]
        fields = [each for form in forms for each in form.fields.values() if not each.isHidden()]
        if not self.window.exercise:
            self._use(self.random.choice(fields))

    def use_a_control(self):
        """Any of those on show, outside the settings. Those of a command are left to `command`."""
        controls = [
            each
            for kind in (Choice, QLineEdit, QAbstractButton)
            for each in self.window.centralWidget().findChildren(kind)
            if each.isVisible()
            and each.isEnabled()
            and not each.actions()
            and not self.window.settings.isAncestorOf(each)
        ]
        if controls:
            self._use(self.random.choice(controls))

    def _use(self, control):
        self._note(control.accessibleName())
        if isinstance(control, Choice) and control.count():
            control.setCurrentIndex(self.random.randrange(control.count()))
            self._note(control.chosen)
            if control.chosen != "torch":  # it takes seconds to load
                control.activated.emit(control.currentIndex())
            else:
                control.setCurrentIndex(0)
                control.activated.emit(0)
        elif isinstance(control, QAbstractButton):
            control.click()
        elif isinstance(control, EquationEditor):
            text = control.toPlainText()
            old, new = self.random.choice(
                [("+", "-"), ("tanh", "ln"), ("*", "/"), ("=", "= 1e308 *"), (")", "")]
            )
            control.setPlainText(text.replace(old, new, 1))
            self._note(control.toPlainText())
            control.finished.emit()
        elif isinstance(control, QLineEdit):
            self._type(control, self.random.choice(NUMBERS if self.random.random() < 0.8 else WORDS))

    def _type(self, field, text):
        self._note(text)
        field.setFocus()
        field.selectAll()
        field.insert(text)
        QTest.keyClick(field, Qt.Key.Key_Return)

    def type_a_number(self):
        diagram = self.window.diagram
        if diagram.isVisible() and not self.window.exercise:
            if not self.window.sim.selected:
                self.command("next_tensor")
            diagram.begin_typing()
            if diagram.editor.isVisible():
                self._type(diagram.editor, self.random.choice(NUMBERS))

    def type_an_input(self):
        field, data = self.window.stage.questions.question, self.window.sim.setup.data
        if field.isVisible():
            words = self.random.choices(data.vocabulary or NUMBERS[:9], k=self.random.choice([1, 2, 3, 30]))
            self._type(field, self.random.choice([" ", ""]).join(words))

    def select_any_number(self):
        """As a click would, once the camera had been brought there."""
        diagram, sim = self.window.diagram, self.window.sim
        grids = [each for each in diagram.picture.shapes if isinstance(each, Grid) and each.place.node]
        if grids and diagram.isVisible() and not self.window.exercise:
            grid = self.random.choice(grids)
            self._note(cells := Cells(grid.place, (self.random.randrange(len(grid.values)),)))
            self.window.workspace.do(setattr, sim, "selection", cells)

    def click(self):
        """Or drag, mostly on something that answers to it."""
        canvases = [each for each in self.window.findChildren(Canvas) if each.isVisible()]
        if not canvases:
            return
        canvas, chance = self.random.choice(canvases + canvases[:1]), self.random.random
        spots = [each.rect for each in canvas.picture.hotspots]
        spots += [each.rect for each in canvas.picture.shapes if isinstance(each, Grid)]
        x, y = canvas.width() * chance(), canvas.height() * chance()
        if spots and chance() < 0.9:
            rect = self.random.choice(spots)
            x, y = canvas.camera.to_screen(
                (rect.x + rect.width * chance(), rect.y + rect.height * chance()), canvas.extent
            )
        point = QPoint(int(max(1, min(x, canvas.width() - 1))), int(max(1, min(y, canvas.height() - 1))))
        self._note(type(canvas).__name__, point.toTuple())
        keys = Qt.KeyboardModifier
        (held,) = self.random.choices([keys.NoModifier, keys.ShiftModifier, keys.ControlModifier], [16, 3, 1])
        QTest.mousePress(canvas, Qt.MouseButton.LeftButton, held, point)
        if chance() < 0.4:
            point += QPoint(self.random.randint(-60, 60), self.random.randint(-60, 60))
            QTest.mouseMove(canvas, point)
            QApplication.processEvents()
        QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, held, point)
        QTest.mouseMove(canvas, point + QPoint(1, 0))

    def click_a_plot(self):
        if plots := [each for each in self.window.findChildren(QGraphicsView) if each.isVisible()]:
            plot = self.random.choice(plots).viewport()
            QTest.mouseClick(
                plot, Qt.MouseButton.LeftButton, pos=QPoint(self.random.randrange(plot.width()), 40)
            )

    def undo_everything(self):
        workspace = self.window.workspace
        workspace.interrupted.emit()
        if workspace.sim in self._starts:
            workspace.do(invariants.undoes_to, workspace.sim, self._starts[workspace.sim])

    def save_and_reopen(self):
        window, path = self.window, self.folder / f"kept{library.SUFFIX}"
        window.workspace.interrupted.emit()
        window.workspace.focus_wanted.emit()
        sim = window.sim
        assert window.workspace.do(sim.save, path), window.stage.notice.text.text()
        invariants.reopens_unchanged(sim, Simulation.open(path))
        if self.random.random() < 0.5:
            window.documents.open(str(path))
            assert write_scene(window.sim.scene) == write_scene(sim.scene) and window.sim is not sim

    # Dialogs

    def _answer(self):
        dialog, choice = QApplication.activeModalWidget(), self.random.choice
        if dialog is None:
            return
        if isinstance(dialog, QProgressDialog):
            if dialog.maximum():  # opening and saving have no scale, and are waited for
                dialog.cancel()
        elif isinstance(dialog, QMessageBox):
            choice(dialog.buttons()).click()
        elif isinstance(dialog, QFileDialog):
            self._choose_a_file(dialog)
        elif isinstance(dialog, QInputDialog):
            if dialog.inputMode() == QInputDialog.InputMode.IntInput:
                dialog.setIntValue(self.random.randint(0, dialog.intMaximum()))
            else:
                dialog.setTextValue(choice(dialog.comboBoxItems() or WORDS))
            dialog.accept()
        elif isinstance(dialog, Gallery):
            dialog.chosen = self._scene()
            dialog.accept()
        elif isinstance(dialog, StageChooser):
            for _ in range(3):
                choice(dialog.findChildren(QCheckBox)).click()
            dialog.accept()
        else:
            dialog.reject()

    def _choose_a_file(self, dialog):
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = self.folder / f"{self.count}.{dialog.defaultSuffix()}"
        else:
            path = self.folder / f"kept{library.SUFFIX}"
        if dialog.fileMode() == QFileDialog.FileMode.Directory:
            path = self.folder
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        if path.exists() or dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            dialog.accept()
        else:
            dialog.reject()
