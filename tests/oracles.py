"""The same models written with torch.nn. They share no code with Tickgrad."""

import torch
from torch import nn
from torch.nn import functional

ACTIVATIONS = {
    "sigmoid": torch.sigmoid,
    "tanh": torch.tanh,
    "relu": torch.relu,
    "linear": lambda x: x,
    "softmax": lambda x: torch.softmax(x, -1),
}


def row_losses(scores, targets, output, loss):
    if loss == "cross_entropy" and output == "sigmoid":
        return functional.binary_cross_entropy_with_logits(scores, targets, reduction="none").mean(-1)
    if loss == "cross_entropy":
        return functional.cross_entropy(scores.movedim(-1, 1), targets.movedim(-1, 1), reduction="none")
    squares = functional.mse_loss(ACTIVATIONS[output](scores), targets, reduction="none")
    return squares.mean(-1) if loss == "mse" else squares.sum(-1) / 2


class Twin(nn.Module):
    """`named` maps Tickgrad's names to parameters, which start at a simulation's weights."""

    def __init__(self, sim):
        super().__init__()
        self.model, self.training_settings, self.shape = (
            sim.setup.model,
            sim.setup.training,
            sim.setup.data.signature,
        )
        self.named, self.parts = {}, nn.ModuleDict()
        self.build()
        self.to(getattr(torch, self.training_settings.precision))
        weights = sim.weights()
        assert weights.keys() == self.named.keys()
        with torch.no_grad():
            for name, parameter in self.named.items():
                parameter.copy_(torch.tensor(weights[name]))

    def linear(self, weight, bias, inputs, outputs, biased=True):
        self.parts[weight] = layer = nn.Linear(inputs, outputs, biased)
        self.named |= {weight: layer.weight} | ({bias: layer.bias} if biased else {})
        return layer

    def losses(self, scores, targets, output=None):
        return row_losses(scores, targets, output or self.model.output, self.training_settings.loss)

    def over_time(self, losses, lengths=None):
        lengths = torch.full((len(losses),), losses.shape[1]) if lengths is None else lengths
        summed = (losses * (torch.arange(losses.shape[1]) < lengths[:, None])).sum(1)
        return (summed / lengths if self.training_settings.over_time == "mean" else summed).mean()

    def batch(self, samples):
        dtype = getattr(torch, self.training_settings.precision)
        return {
            name: torch.tensor(array, dtype=None if "lengths" in name else dtype)
            for name, array in samples.arrays().items()
        }


class MLP(Twin):
    def build(self):
        sizes = self.model.layers
        self.layers = [
            self.linear(f"W{k}", f"b{k}", *sizes[k - 1 : k + 1], self.model.bias)
            for k in range(1, len(sizes))
        ]

    def forward(self, inputs, targets):
        for layer in self.layers[:-1]:
            inputs = ACTIVATIONS[self.model.activation](layer(inputs))
        return self.losses(self.layers[-1](inputs), targets).mean()


class Attention(Twin):
    def build(self):
        model, width = self.model, self.shape.inputs
        if self.shape.tokens:
            self.table = nn.Embedding(width, model.width)
            self.named["E"], width = self.table.weight, model.width
        self.projections = [
            self.linear(f"W_{name}", f"b_{name}", width, model.width, model.bias) for name in "QKV"
        ]
        self.out = self.linear("W_O", "b_O", model.width, self.shape.outputs, model.bias)

    def forward(self, inputs, targets):
        x = self.table(inputs.argmax(-1)) if self.shape.tokens else inputs
        mixed = functional.scaled_dot_product_attention(
            *(layer(x) for layer in self.projections),
            is_causal=self.model.causal,
            scale=None if self.model.score == "scaled_dot" else 1,
        )
        return self.over_time(self.losses(self.out(mixed), targets))


class Recurrent(Twin):
    def stack(self, part, inputs, both=False):
        model = self.model
        options = {"nonlinearity": model.activation} if model.cell == "rnn" else {}
        kind = getattr(nn, model.cell.upper())
        module = kind(
            inputs,
            model.hidden,
            model.layers,
            bias=model.biases != "none",
            batch_first=True,
            bidirectional=both,
            **options,
        )
        names = ("W_xh", "W_hh", "b_h", "b_hh") if model.cell == "rnn" else ("W_x", "W_h", "b", "b_h")
        for k in range(model.layers):
            for direction, suffix in [("forward.", ""), ("backward.", "_reverse")] if both else [("", "")]:
                prefix = part + f"layer{k + 1}." * (model.layers > 1) + direction
                for position, (ours, theirs) in enumerate(
                    zip(names, ("weight_ih", "weight_hh", "bias_ih", "bias_hh"), strict=True)
                ):
                    if position < {"none": 2, "one": 3, "two": 4}[model.biases]:
                        self.named[prefix + ours] = getattr(module, f"{theirs}_l{k}{suffix}")
                    elif model.biases == "one":
                        getattr(module, f"{theirs}_l{k}{suffix}").requires_grad_(False).zero_()
        return module

    def embedding(self, name, width, tokens):
        """The table, and the width that it gives."""
        if not (tokens and self.model.embedding):
            return None, width
        table = nn.Embedding(width, self.model.embedding)
        self.named[name] = table.weight
        return table, self.model.embedding

    def build(self):
        model, shape, biased = self.model, self.shape, self.model.biases != "none"
        decodes, both = model.shape in ("one_to_many", "encoder_decoder"), model.shape == "bidirectional"
        if model.shape == "one_to_many":
            self.context = self.linear("W_xv", "b_v", shape.inputs, model.hidden, biased)
        else:
            self.table, width = self.embedding("E", shape.inputs, shape.tokens)
            self.reader = self.stack("encoder." * decodes, width, both)
        if decodes:
            self.answer_table, width = self.embedding("decoder.E", shape.outputs, shape.classes)
            self.decoder = self.stack("decoder.", width + model.hidden)
        self.out = self.linear("W_hy", "b_y", model.hidden * (1 + both), shape.outputs, biased)

    def read(self, x, lengths, state=None):
        x = x @ self.table.weight if self.table else x
        if lengths is None:
            return self.reader(x, state)
        packed, state = self.reader(nn.utils.rnn.pack_padded_sequence(x, lengths, True, enforce_sorted=False))
        return nn.utils.rnn.pad_packed_sequence(packed, True, total_length=x.shape[1])[0], state

    def own_output(self, scores):
        if self.shape.classes:
            return functional.one_hot(scores.argmax(-1), scores.shape[-1]).to(scores.dtype)
        return ACTIVATIONS[self.model.output](scores)

    def decode(self, context, state, targets):
        before, scores = torch.zeros_like(targets[:, :1]), []
        for t in range(targets.shape[1]):
            token = before @ self.answer_table.weight if self.answer_table else before
            h, state = self.decoder(torch.cat([token, context[:, None]], -1), state)
            scores.append(self.out(h))
            before = targets[:, t : t + 1] if self.model.teacher_forcing else self.own_output(scores[-1])
        return torch.cat(scores, 1)

    def forward(self, inputs, targets, input_lengths=None, target_lengths=None):
        shape = self.model.shape
        if shape == "one_to_many":
            scores = self.decode(torch.tanh(self.context(inputs)), None, targets)
        elif shape == "many_to_many" and self.shape.continues and not self.model.teacher_forcing:
            x, state, steps = inputs[:, :1], None, []
            for _ in range(inputs.shape[1]):
                h, state = self.read(x, None, state)
                steps.append(self.out(h))
                x = self.own_output(steps[-1])
            scores = torch.cat(steps, 1)
        else:
            h, state = self.read(inputs, input_lengths)
            last = (state[0] if self.model.cell == "lstm" else state)[-1]
            if shape == "many_to_one":
                return self.losses(self.out(last), targets).mean()
            scores = self.decode(last, state, targets) if shape == "encoder_decoder" else self.out(h)
        return self.over_time(self.losses(scores, targets), target_lengths)


TWINS = {"mlp": MLP, "attention": Attention, "recurrent": Recurrent}


def twin_of(sim):
    return TWINS[sim.setup.model.kind](sim)


def optimiser_for(twin):
    settings, parameters = twin.training_settings, list(twin.named.values())
    shared = {"lr": settings.learning_rate, "weight_decay": settings.l2}
    if settings.optimizer == "rmsprop":
        return torch.optim.RMSprop(parameters, **shared)
    if settings.optimizer == "adam":
        return torch.optim.Adam(parameters, **shared)
    return torch.optim.SGD(
        parameters, momentum=settings.momentum * (settings.optimizer == "momentum"), **shared
    )
