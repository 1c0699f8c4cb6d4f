import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture
def fonts(qapp):
    from simulator.ui.application import application

    return application()


@pytest.fixture
def open_window(qtbot, fonts, tmp_path):
    """Opens the real window on a scene. Its settings go to a folder of the test's own."""
    from PySide6.QtCore import QSettings

    import simulator
    from simulator.ui import preferences
    from tests.driver import Driver

    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    drivers = []

    def opened(scene, size=(1600, 900)):
        drivers.append(Driver(qtbot, simulator.load(scene) if isinstance(scene, str) else scene, size))
        return drivers[-1]

    yield opened
    for driver in drivers:
        driver.window.live.close()
        driver.window.hide()
        driver.window.deleteLater()
    preferences.settings().clear()
    preferences.apply()
