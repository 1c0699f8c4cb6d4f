"""`sim.show()` from a script, from IPython and from a Jupyter kernel."""

import os
import subprocess
import sys
import time

import pytest

OPEN = "import simulator; sim = simulator.load('backprop-by-hand')"
WINDOWS = (
    "from PySide6.QtCore import QTimer; from PySide6.QtWidgets import QApplication; "
    "windows = lambda: [each for each in QApplication.topLevelWidgets() if each.isVisible()]"
)


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    for name in ("XDG_CONFIG_HOME", "IPYTHONDIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path))


@pytest.mark.parametrize("runner", [[], ["-m", "IPython"]], ids=["python", "ipython"])
def test_a_script_waits_for_the_window_and_can_show_it_again(runner, tmp_path):
    (tmp_path / "script.py").write_text(
        f"{OPEN}; {WINDOWS}\n"
        "app = QApplication([])\n"
        "for _ in range(2):\n"
        "    QTimer.singleShot(0, lambda: print('open', len(windows()), windows()[0].close()))\n"
        "    sim.show()\n"
        "    print('closed', len(windows()))\n"
    )
    printed = subprocess.check_output(
        [sys.executable, *runner, tmp_path / "script.py"], text=True, timeout=60
    )
    assert printed.count("open 1 True\nclosed 0\n") == 2


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_ipython_goes_on_beside_the_window():
    import pexpect

    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    shell = pexpect.spawn(sys.executable, ["-m", "IPython"], env=environment, timeout=60, encoding="utf-8")
    try:
        shell.expect(r"In \[")
        shell.sendline(
            f"{OPEN}; {WINDOWS}; sim.show(); QTimer.singleShot(50, lambda: print(len(windows()) * 777))"
        )
        shell.expect(r"777\r")
    finally:
        shell.close(force=True)


def test_a_notebook_goes_on_beside_the_window_which_follows_it():
    from jupyter_client.manager import start_new_kernel

    manager, client = start_new_kernel()

    def cell(code, value="0"):
        time.sleep(0.3)  # ipykernel's Qt loop can miss a request that comes just as it restarts
        reply = client.execute_interactive(code, user_expressions={"value": value}, timeout=60)["content"]
        assert reply["status"] == "ok", reply
        return reply["user_expressions"]["value"]["data"]["text/plain"]

    try:
        cell(f"{OPEN}; {WINDOWS}; sim.show(); QTimer.singleShot(0, lambda: print('painted'))")
        while client.get_iopub_msg(timeout=60)["content"].get("text", "").strip() != "painted":
            pass  # Qt's events run while the kernel waits
        assert "•" not in cell("", "windows()[0].windowTitle()")
        cell("sim.train(3)")
        assert "•" in cell("pass", "windows()[0].windowTitle()")
        cell("sim.undo(); windows()[0].hide()")
        assert cell("sim.show()", "len(windows())") == "1"
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
