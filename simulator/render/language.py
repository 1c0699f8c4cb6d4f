"""The interface's language, through Qt's translation files."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

from simulator.engine import words
from simulator.scene.library import RESOURCES

CONTEXT = "Tickgrad"
_installed: list[QTranslator] = []


def use(language: str) -> None:
    """Qt's own dialogs follow too."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    own, qt = QTranslator(), QTranslator()
    own.load(language, str(RESOURCES / "translations"))
    if qt.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        QCoreApplication.installTranslator(qt)
        _installed.append(qt)
    words.use_language(language, str if own.isEmpty() else lambda text: own.translate(CONTEXT, text) or text)
