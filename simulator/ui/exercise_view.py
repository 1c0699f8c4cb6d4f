"""An exercise as a student sees it. It takes the whole window, so that no other panel gives a blank away."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QTabWidget, QWidget

from simulator.diagram.highlights import number_blanks
from simulator.diagram.shapes import Picture
from simulator.engine.errors import InputError
from simulator.engine.operands import Cells
from simulator.engine.words import tr
from simulator.models.figures.parts import Opened
from simulator.render import worksheet
from simulator.render.cards import Column
from simulator.scene import captions, exercises
from simulator.scene.exercises import Question
from simulator.scene.pasting import parse_number
from simulator.scene.simulation import Simulation
from simulator.ui import widgets
from simulator.ui.canvas import Canvas
from simulator.ui.diagram_view import DiagramView
from simulator.ui.widgets import make
from simulator.ui.workspace import Workspace

SIDE, CARD = 450, 400


class _Diagram(DiagramView):
    """It can be looked at, hovered and opened, but not edited."""

    open_blanks: Mapping[int, Question] = {}

    def draw(self) -> Picture:
        picture = super().draw()
        asked = {number: each.reference for number, each in self.open_blanks.items()}
        number_blanks(picture, self.sim.shown.graph, asked)
        return picture

    def needs(self) -> object:
        return super().needs(), tuple(self.open_blanks)

    def number_of(self, event: QMouseEvent) -> Cells | None:
        return None if event.buttons() else super().number_of(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class _Card(Canvas):
    def __init__(self, workspace: Workspace, name: str, picture: Picture) -> None:
        super().__init__(workspace, name)
        self._fixed = picture
        self.setFixedSize(CARD, round(picture.bounds.height))

    def needs(self) -> object:
        return None

    def draw(self) -> Picture:
        return self._fixed


class _Answer(QLineEdit):
    def __init__(self, entered: Callable[[], object]) -> None:
        super().__init__()
        self._entered = entered

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._entered()


class ExerciseView(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction], scene: Simulation) -> None:
        """`scene` keeps the attempts. It is the open scene, or a copy that the teacher is trying out."""
        super().__init__()
        self.workspace, self.scene = workspace, scene
        own = exercises.for_student(scene, scene.exercise.student)
        self.asked = exercises.questions(own)
        self.own = Workspace(own)
        self.own.setParent(self)
        self.own.calm = workspace.calm
        self.diagram = _Diagram(self.own, buttons=False)
        self.name = make(QLineEdit, scene.exercise.student, accessibleName=tr("Your name"), maxLength=100)
        self.name.editingFinished.connect(self._named)
        self.fields: list[QLineEdit] = []
        self.verdicts: list[QLabel] = []
        self.summary = widgets.label(wraps=True)
        self._tabs = make(QTabWidget, documentMode=True)
        self._tabs.tabBar().setAccessibleName(tr("Exercise"))
        self._ask_name = widgets.label(
            tr("Type your name, then Enter. It picks your own numbers."), "title", wraps=True
        )
        self._ask_name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._check = widgets.push(tr("Check"), self.check, "train")
        instructions = Column(CARD, 4)
        instructions.prose(captions.pieces(scene.exercise.instructions), 16)
        instructions.words(worksheet.tolerance_note(own), 14)
        leaving = ["save", "open", "gallery"] if scene is workspace.sim else ["try_exercise"]
        side = widgets.column(
            widgets.label(tr(scene.title), "title", wraps=True),
            widgets.row(widgets.label(tr("Your name"), "setting"), self.name),
            _Card(self.own, tr("Instructions"), instructions.picture()),
            widgets.growing(self._tabs),
            self.summary,
            widgets.row(self._check, None, *(widgets.button(actions[name]) for name in leaving)),
            margins=(14, 12, 12, 12),
            spacing=8,
        )
        side.setFixedWidth(SIDE)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for part in (self.diagram, self._ask_name, side):
            layout.addWidget(part, int(part is not side))
        self._fill()
        workspace.noticed.connect(self._say)
        workspace.focus_wanted.connect(self._take_focus)

    def _say(self, message: str, failed: bool) -> None:
        if message:
            self.summary.setText(message)

    def _take_focus(self) -> None:
        self._named()
        (self.fields[0] if self.fields and self.scene.exercise.student else self.name).setFocus()

    def _question(self, number: int, question: Question) -> QWidget:
        column = Column(CARD, 8)
        column.maths(rf"\text{{({number})}} \; {question.symbol} = \text{{?}}", 20, align="left")
        for formula in question.formulas:
            column.maths(formula, 16, "muted", "left")
        given, place = self.scene.exercise.answers.get(question.name), question.reference.place
        field = _Answer(partial(self.own.do, self.own.sim.open_part, Opened(place.node, place.time)))
        field.setAccessibleName(question.name)
        field.setText("" if given is None else f"{given:.12g}")
        field.setFixedWidth(150)
        field.textEdited.connect(partial(self._typed, len(self.fields)))
        field.returnPressed.connect(partial(self._entered, len(self.fields)))
        self.fields.append(field)
        self.verdicts.append(widgets.label(style="verdict", wraps=True))
        return widgets.column(
            _Card(self.own, question.name, column.picture()),
            widgets.row(field, widgets.growing(self.verdicts[-1])),
        )

    def _fill(self) -> None:
        """With a seed there are no numbers to show until there is a name."""
        exercise, own = self.scene.exercise, self.own.sim
        ready = exercise.seed is None or bool(exercise.student)
        self.diagram.setVisible(ready)
        self._ask_name.setVisible(not ready)
        self._check.setEnabled(ready)
        while page := self._tabs.widget(0):
            self._tabs.removeTab(0)
            page.deleteLater()
        self.fields, self.verdicts = [], []
        if ready:
            questions = [self._question(number, each) for number, each in enumerate(self.asked, 1)]
            givens = [_Card(self.own, tr("Given"), each) for each in worksheet.givens(own, self.asked, CARD)]
            tabs: dict[str, Sequence[QWidget]] = {tr("Blanks"): questions, tr("Given"): givens}
            for title, parts in tabs.items():
                self._tabs.addTab(widgets.scrolling(widgets.column(*parts, None, spacing=2)), title)
            self._show_verdicts()

    def _keep(self, **changes: object) -> None:
        self.workspace.do(self.scene.teach, "", exercise=self.scene.exercise.changed(**changes))

    def _named(self) -> None:
        name = self.name.text().strip()
        if name != self.scene.exercise.student:
            self._keep(student=name)
            own = exercises.for_student(self.scene, name)
            self.asked = exercises.questions(own)
            self.own.replace(own)
            self._fill()
            self._take_focus()

    def _typed(self, k: int, text: str) -> None:
        """It is kept at once, so that saving without a check loses nothing."""
        answers = {
            name: value for name, value in self.scene.exercise.answers.items() if name != self.asked[k].name
        }
        checked = self.scene.exercise.attempts[-1].answers if self.scene.exercise.attempts else {}
        if text.strip() and self.asked[k].name in checked:  # a slip of the finger loses nothing
            answers[self.asked[k].name] = checked[self.asked[k].name]
        with suppress(InputError):
            answers[self.asked[k].name] = parse_number(text)
        self.verdicts[k].clear()
        self._keep(answers=answers)

    def _entered(self, k: int) -> None:
        self.check()
        open_ones = [number - 1 for number in self.diagram.open_blanks]
        field = self.fields[next((each for each in open_ones if each >= k), open_ones[0] if open_ones else k)]
        field.setFocus()
        field.selectAll()

    def check(self) -> None:
        if self.scene.exercise.answers:
            self.workspace.do(exercises.hand_in, self.scene)
        self._show_verdicts()

    def _show_verdicts(self) -> None:
        exercise = self.scene.exercise
        checked = exercise.attempts[-1].answers if exercise.attempts else {}
        right = [exercises.is_right(exercise, each, checked.get(each.name)) for each in self.asked]
        for question, field, verdict, is_right in zip(
            self.asked, self.fields, self.verdicts, right, strict=True
        ):
            try:
                judged = bool(field.text().strip()) and parse_number(field.text()) == checked.get(
                    question.name
                )
                verdict.setText("" if not judged else tr("✓ Right") if is_right else tr("✗ Not yet"))
            except InputError as error:
                verdict.setText(str(error))
            widgets.set_failed(verdict, not verdict.text().startswith("✓"))
            field.setAccessibleDescription(verdict.text())
        if exercise.seed is not None and exercise.attempts:
            self.name.setEnabled(False)
            self.name.setToolTip(tr("Your numbers come from your name, so it stays once you have answered."))
        tally = tr(
            "{right} of {all} right, at attempt {count}.",
            right=sum(right),
            all=len(right),
            count=len(exercise.attempts),
        )
        self.summary.setText(
            tally if exercise.attempts else tr("The diagram fills in as you get the blanks right.")
        )
        self.diagram.open_blanks = {k + 1: each for k, each in enumerate(self.asked) if not right[k]}
        self.own.do(exercises.show_what_is_earned, self.own.sim, self.asked, checked)
