"""An MLP or a recurrent network as a model made of Keras's own layers, in the order of `keras_layout`."""

from __future__ import annotations

from simulator.interop.keras_names import CELL_LAYERS, keras_layout
from simulator.interop.scripts.dialects import KERAS
from simulator.models.mlp import MLP
from simulator.models.recurrent import Recurrent
from simulator.training.setup import Setup

_CELLS = {"rnn": "SimpleRNN", "lstm": "LSTM", "gru": "GRU"}


def fits_layers(setup: Setup) -> bool:
    """Those layers have no step function, and cannot feed an output back, hold a value or carry a state."""
    graph = setup.graph
    steps = any(node.op.name == "step" for node in graph.with_role("operation"))
    unusual = steps or setup.held or graph.with_role("carried") or "fed_previous" in graph.nodes
    return not unusual and keras_layout(setup) is not None


class Layers:
    """`lines` make a functional model of `inputs` that gives `scores` and `output`."""

    def __init__(self, setup: Setup) -> None:
        self.graph, model = setup.graph, setup.model
        self.lines: list[str] = []
        self.inputs: list[str] = []
        self.counts: dict[str, int] = {}
        assert isinstance(model, MLP | Recurrent)
        self.biased = (
            "" if (model.bias if isinstance(model, MLP) else model.biases != "none") else ", use_bias=False"
        )
        if isinstance(model, MLP):
            self._mlp(model)
        else:
            self._recurrent(model, setup.data.signature.outputs)

    def _layer(self, kind: str, path: str, arguments: str) -> str:
        """It is named as Keras's weight files name it."""
        count = self.counts[path] = self.counts.get(path, -1) + 1
        return f'layers.{kind}({arguments}, name="{path}{f"_{count}" * (count > 0)}")'

    def _input(self, name: str) -> str:
        node = self.graph[name]
        self.inputs.append(name)
        self.lines.append(f'{name} = keras.Input({(None,) * bool(node.loop) + node.shape}, name="{name}")')
        return name

    def _dense(self, units: int, activation: str = "linear") -> str:
        return self._layer("Dense", "dense", f'{units}, "{activation}"{self.biased}')

    def _dropout(self, mask: str) -> None:
        if mask in self.graph.nodes:
            self.lines.append(f"h = layers.Dropout({self.graph[mask].options['rate']!r})(h)")

    def _output(self, units: int, activation: str) -> None:
        self.lines.append(f"scores = {self._dense(units)}(h)")
        self.lines.append(f'output = layers.Activation("{activation}")(scores)')

    def _mlp(self, model: MLP) -> None:
        self.lines.append(f"h = {self._input('x')}")
        for k, units in enumerate(model.layers[1:-1], start=1):
            self.lines.append(f"h = {self._dense(units, model.activation)}(h)")
            self._dropout(f"mask{k}")
        self._output(model.layers[-1], model.output)

    def _embedded(self, x: str, table: str) -> str:
        if table not in self.graph.nodes:
            return x
        tokens, width = self.graph[table].shape
        # A row of zeros is the start or padding, and stays zeros.
        looked_up = f"{self._layer('Embedding', 'embedding', f'{tokens}, {width}')}(ops.argmax({x}, -1))"
        return f"{looked_up} * ops.sum({x}, -1, keepdims=True)"

    def _stack(self, model: Recurrent, mask: str, starts: bool = False) -> None:
        own = {"rnn": f', "{model.activation}"', "gru": f", reset_after={model.reset == 'after'}"}
        arguments = f"{model.hidden}{own.get(model.cell, '')}{self.biased}"
        kind, path = _CELLS[model.cell], CELL_LAYERS[model.cell]
        for k in range(1, model.layers + 1):
            call = f"(h{mask}{f', initial_state=ends{k}' * starts})"
            if model.shape == "bidirectional":
                cell = f"layers.{kind}({arguments}, return_sequences=True)"
                self.lines.append(f"h = {self._layer('Bidirectional', 'bidirectional', cell)}{call}")
            elif model.shape == "encoder_decoder" and not starts:
                layer = self._layer(kind, path, f"{arguments}, return_sequences=True, return_state=True")
                self.lines.append(f"h, *ends{k} = {layer}{call}")
            else:
                whole = model.shape != "many_to_one" or k < model.layers
                self.lines.append(
                    f"h = {self._layer(kind, path, arguments + ', return_sequences=True' * whole)}{call}"
                )

    def _recurrent(self, model: Recurrent, outputs: int) -> None:
        x = self._input("x")
        if model.shape == "one_to_many":
            self.lines.append(f"context = {self._dense(model.hidden, 'tanh')}({x})")
        else:
            mask = f", mask={self._input('mask')}[..., 0] > 0" if "mask" in self.graph.nodes else ""
            self.lines.append(f"h = {self._embedded(x, 'E')}")
            self._stack(model, mask)
        if "before" in self.graph.nodes:
            self.lines += [f"context = ends{model.layers}[0]"] * (model.shape == "encoder_decoder")
            token = self._embedded(self._input("before"), "decoder.E")
            self.lines.append(f"h = {token}")
            self.lines.append("h = ops.concatenate([h, context[:, None] * ops.ones_like(h[..., :1])], -1)")
            self._stack(model, "", starts=model.shape == "encoder_decoder")
        self._dropout("dropout")
        if model.readout:
            self._output(outputs, model.output)
        else:
            self.lines.append("scores = output = h")

    def loss(self) -> list[str]:
        """From `scores`, `output` and `batch` to each sample's `loss`."""
        graph = self.graph
        node = graph["step_loss" if "step_loss" in graph.nodes else "loss"]
        x = "output" if node.inputs["x"] == graph.output else "scores"
        lines = [f"loss = {KERAS.operations[node.op.name].format(x=x, t='target')}"]
        lines += ['loss = loss * batch["counts"]'] * ("counts" in graph.nodes)
        over_time = f"loss = ops.{graph['loss'].op.name.partition('_')[0]}(loss, 1)"
        return ['target = batch["target"]', *lines, *[over_time] * bool(node.loop)]
