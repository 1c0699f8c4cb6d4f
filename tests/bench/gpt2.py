"""The real distilgpt2 in the real window. It must be there already: `tickgrad gpt2 --download --json`."""

import json
import os
import subprocess
import sys
import time

MODEL = "distilbert/distilgpt2"
PROMPT = (
    "The quick brown fox jumps over the lazy dog while the old farmer watches from his porch, wondering "
    "whether the rain will come before the harvest is finally brought in."
)


def gpt2():
    """Seconds from the launch to a painted 32-token prompt, for a new prompt, and for an edit."""
    command = [sys.executable, "-m", "tests.bench.gpt2", str(time.time())]
    done = subprocess.run(command, stdout=subprocess.PIPE, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})
    return json.loads(done.stdout) if done.returncode == 0 else {}


def _in_a_window(launched):
    import resource
    import statistics

    import simulator
    from simulator.engine.operands import Cells, Place
    from simulator.engine.ticks import Cursor
    from simulator.scene import answers, selection
    from simulator.ui.application import application, open_window

    sim = simulator.from_gpt2(MODEL, PROMPT)
    window, app = open_window(sim), application()

    def timed(change, *args):
        began = time.perf_counter()
        assert window.workspace.do(change, *args)
        window.repaint()
        seconds = time.perf_counter() - began
        for _ in range(40):  # the neighbouring ticks are drawn ahead, and take memory too
            app.processEvents()
            time.sleep(0.001)
        return seconds

    window.repaint()
    app.processEvents()
    figures = {"gpt2_open_s": time.time() - launched}
    assert len(sim.tokens) == 32
    ticks = [timed(sim.seek, Cursor(index)) for index in range(0, len(sim.timeline), 17)]
    prompts, edits, hardest = [], [], []
    for k in range(12):
        prompts.append(timed(answers.ask, sim, PROMPT.replace("fox", ("cat", "dog")[k % 2])))
        timed(lambda k=k: sim.look(page=("diagram", "heads")[k % 3 == 2]))
        timed(
            setattr,
            sim,
            "selection",
            Cells(Place(("decoder.E", "decoder3.feed.W_H")[k % 2]), (464 * 768 + k,)),
        )
        for index in sim.timeline.shares_of("decoder.E", None):  # the largest gradient that there is
            hardest.append(timed(sim.seek, Cursor(index, 1000 * k)))
            edits.append(timed(selection.fill, sim, 0.01 * index + k))
    timed(answers.ask, sim, " ".join([PROMPT] * 4))
    for k in range(4):
        edits_of_longest = timed(selection.fill, sim, k)
    return figures | {
        "gpt2_prompt_s": statistics.median(prompts),
        "gpt2_edit_s": statistics.median(edits),
        "gpt2_longest_edit_s": edits_of_longest,
        "gpt2_tick_ms": statistics.median(ticks) * 1000,
        "gpt2_slowest_tick_ms": max(ticks + hardest) * 1000,
        "gpt2_memory_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }


if __name__ == "__main__":
    print(json.dumps(_in_a_window(float(sys.argv[1]))))
