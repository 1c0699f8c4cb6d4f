"""Small helpers for laying widgets out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QIcon, QPainter, QStaticText, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QLabel,
    QListWidget,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from simulator.render import theme
from simulator.scene.library import RESOURCES

STRETCH = None
Made = TypeVar("Made", bound=QObject)


def make(kind: type[Made], *args: Any, **properties: Any) -> Made:
    """Qt takes any property as a keyword, but its type stubs list only some."""
    return kind(*args, **properties)


def icon(name: str, tint: str = "") -> QIcon:
    found = QIcon(str(RESOURCES / "icons" / f"{name}.svg"))
    if not tint:
        return found
    with QPainter(image := found.pixmap(48)) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), theme.colour(tint))
    return QIcon(image)


def _stack(
    direction: QBoxLayout.Direction,
    parts: tuple[QWidget | None, ...],
    margins: tuple[int, ...],
    spacing: int,
    style: str,
) -> QWidget:
    widget = make(QWidget, objectName=style)
    layout = QBoxLayout(direction, widget)
    layout.setContentsMargins(*margins)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        else:
            layout.addWidget(part, int(bool(part.property("grows"))))
    return widget


def row(
    *parts: QWidget | None, margins: tuple[int, ...] = (0, 0, 0, 0), spacing: int = 6, style: str = ""
) -> QWidget:
    return _stack(QBoxLayout.Direction.LeftToRight, parts, margins, spacing, style)


def column(
    *parts: QWidget | None, margins: tuple[int, ...] = (0, 0, 0, 0), spacing: int = 0, style: str = ""
) -> QWidget:
    return _stack(QBoxLayout.Direction.TopToBottom, parts, margins, spacing, style)


def on_paper(widget: QWidget) -> QWidget:
    widget.setPalette(theme.palette("paper"))
    widget.setAutoFillBackground(True)
    return widget


def growing(widget: QWidget) -> QWidget:
    widget.setProperty("grows", True)
    return widget


def rule() -> QWidget:
    line = make(QWidget, objectName="rule")
    line.setFixedHeight(1)
    return line


def label(text: str = "", style: str = "", wraps: bool = False) -> QLabel:
    """Its text is never read as markup."""
    return make(QLabel, text, objectName=style, textFormat=Qt.TextFormat.PlainText, wordWrap=wraps)


class ShorteningLabel(QLabel):
    """It takes what room there is, and ends in an ellipsis if that is too little. New text moves nothing."""

    def __init__(self, style: str) -> None:
        super().__init__(" ")
        self.setObjectName(style)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.whole = ""
        self._shown: tuple[int, QStaticText] | None = None
        growing(self)

    def show_text(self, text: str) -> None:
        if text != self.whole:
            self.whole, self._shown = text, None
            self.setAccessibleName(text)
            self.update()

    def resizeEvent(self, event: object) -> None:
        self._shown = None

    def paintEvent(self, event: object) -> None:
        if not self.whole:
            return
        if self._shown is None:
            metrics = self.fontMetrics()
            shown = QStaticText(
                metrics.elidedText(self.whole.replace("\n", " "), Qt.TextElideMode.ElideRight, self.width())
            )
            shown.setTextFormat(Qt.TextFormat.PlainText)
            self._shown = (self.height() - metrics.height()) // 2, shown
        with QPainter(self) as painter:
            painter.drawStaticText(0, *self._shown)


def button(action: QAction, style: str = "") -> QToolButton:
    made = make(QToolButton, objectName=style)
    made.setDefaultAction(action)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAccessibleName(action.text())
    return made


def push(text: str, act: Callable[[], object], style: str = "") -> QPushButton:
    made = make(QPushButton, text, objectName=style, autoDefault=False, focusPolicy=Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: act())
    return made


def wide(widget: QWidget) -> QWidget:
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return widget


def listing(name: str) -> QListWidget:
    return make(
        QListWidget,
        accessibleName=name,
        horizontalScrollBarPolicy=Qt.ScrollBarPolicy.ScrollBarAlwaysOff,
        minimumHeight=60,
    )


def relist(shown: QListWidget, lines: list[str]) -> None:
    if lines != [shown.item(row).text() for row in range(shown.count())]:
        shown.clear()
        shown.addItems(lines)


class Choice(QComboBox):
    """Scrolling past it changes nothing."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxVisibleItems(24)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.offered: Sequence[tuple[str, object]] = []

    def offer(self, options: Sequence[tuple[str, object]], chosen: object) -> None:
        if options != self.offered:
            self.offered = options
            self.clear()
            self.addItems([text for text, _ in options])
            self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 30)
        self.setCurrentIndex(next((k for k, (_, value) in enumerate(options) if value == chosen), -1))

    @property
    def chosen(self) -> Any:
        return self.offered[self.currentIndex()][1]

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def scrolling(content: QWidget) -> QScrollArea:
    area = make(
        QScrollArea, widgetResizable=True, horizontalScrollBarPolicy=Qt.ScrollBarPolicy.ScrollBarAlwaysOff
    )
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area


def set_failed(widget: QWidget, failed: bool) -> None:
    if bool(widget.property("failed")) != failed:
        widget.setProperty("failed", failed)
        for each in (widget, *widget.findChildren(QLabel)):
            each.style().polish(each)
