"""What a user chooses once for all scenes: the theme, the language and reduced motion."""

from __future__ import annotations

from PySide6.QtCore import QLocale, QSettings, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from simulator.engine import words
from simulator.render import language, theme

CHOICES = {
    "theme": ("light", "dark", "contrast"),
    "language": ("en", "ko"),
    "motion": ("full", "reduced"),
    "tour": ("new", "offered"),
}


def settings() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "tickgrad", "tickgrad")


def chosen(name: str) -> str:
    value = settings().value(name, QLocale.system().name()[:2] if name == "language" else "")
    return str(value) if value in CHOICES[name] else CHOICES[name][0]


def choose(name: str, value: str) -> None:
    settings().setValue(name, value)


def apply() -> None:
    """Widgets take their colours and words when they are made, so this comes first."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if chosen("language") != words.language:
        language.use(chosen("language"))
    if chosen("theme") != theme.name or not app.styleSheet():
        theme.use(chosen("theme"))
        dark = theme.colour("paper").lightness() < 128
        QGuiApplication.styleHints().setColorScheme(Qt.ColorScheme.Dark if dark else Qt.ColorScheme.Light)
        app.setPalette(theme.palette())
        app.setStyleSheet(theme.style_sheet())
