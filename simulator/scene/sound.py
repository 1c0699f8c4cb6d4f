"""Sound that a model generates: playing it, and saving it."""

from __future__ import annotations

import wave
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from simulator.data.sound import amplitudes_of
from simulator.engine.errors import InputError
from simulator.engine.expression import Array
from simulator.engine.words import tr
from simulator.scene.files import replacing
from simulator.scene.simulation import Simulation
from simulator.training.decoding import generate


def makes_sound(sim: Simulation) -> bool:
    return bool(sim.setup.data.rate and sim.setup.model.decoding(sim.setup.data.signature))


def samples(sim: Simulation, seconds: float = 1.0) -> Iterator[float]:
    """Amplitudes, one by one, going on from the first training sample."""
    setup = sim.setup
    how = setup.model.decoding(setup.data.signature)
    if not (how and setup.data.rate):
        raise InputError(tr("This needs a WaveNet or a decoder-only Transformer, on the task “A tone”."))
    asked = replace(setup, data=setup.data.asking(setup.data.training.inputs[0, : how.window]), learns=False)
    levels = amplitudes_of(np.arange(len(setup.data.classes)), len(setup.data.classes)).tolist()
    return map(
        levels.__getitem__,
        generate(asked, sim.state.weights, how, round(seconds * setup.data.rate), sim.view.draw),
    )


def pitch_of(amplitudes: Array, rate: int) -> float:
    """The strongest frequency, in hertz."""
    return float(np.abs(np.fft.rfft(amplitudes - amplitudes.mean())).argmax() * rate / len(amplitudes))


def save_wav(path: Path, amplitudes: Array, rate: int) -> None:
    with replacing(path) as draft, wave.open(str(draft), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes((amplitudes * 32_767).astype(np.int16).tobytes())


def play(amplitudes: Array, rate: int) -> None:
    try:
        import sounddevice
    except OSError:
        raise InputError(
            tr("Playing needs the PortAudio library (libportaudio2). The sound can still be saved.")
        ) from None
    try:
        sounddevice.play(0.5 * amplitudes, rate)
    except sounddevice.PortAudioError:
        raise InputError(tr("There is no audio device to play on. The sound can still be saved.")) from None
