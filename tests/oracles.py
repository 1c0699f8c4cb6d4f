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


def visible(lengths, steps):
    return torch.arange(steps) < lengths[:, None]


class Twin(nn.Module):
    """`named` maps Tickgrad's names to parameters, which start at a simulation's weights."""

    def __init__(self, sim):
        super().__init__()
        self.model, self.training_settings, self.shape = (
            sim.setup.model,
            sim.setup.training,
            sim.setup.data.signature,
        )
        self.named, self.views, self.parts = {}, {}, nn.ModuleDict()
        self.build()
        self.to(getattr(torch, self.training_settings.precision))
        weights = sim.weights()
        assert weights.keys() == self.named.keys() | self.views.keys()
        with torch.no_grad():
            for name, array in weights.items():
                self.part(name, lambda parameter: parameter).copy_(torch.tensor(array))

    def part(self, name, of):
        """Where PyTorch arranges a weight differently, `views` has its parameter and a view of that."""
        parameter, view = self.views[name] if name in self.views else (self.named[name], lambda whole: whole)
        return view(of(parameter))

    def linear(self, weight, bias, inputs, outputs, biased=True):
        self.parts[weight.replace(".", "_")] = layer = nn.Linear(inputs, outputs, biased)
        self.named |= {weight: layer.weight} | ({bias: layer.bias} if biased else {})
        return layer

    def losses(self, scores, targets, output=None):
        return row_losses(scores, targets, output or self.model.output, self.training_settings.loss)

    def over_time(self, losses, lengths=None):
        lengths = torch.full((len(losses),), losses.shape[1]) if lengths is None else lengths
        summed = (losses * visible(lengths, losses.shape[1])).sum(1)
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
            *(layer(x).unflatten(-1, (self.model.heads, -1)).transpose(1, 2) for layer in self.projections),
            is_causal=self.model.causal,
            scale=None if self.model.score == "scaled_dot" else 1,
        )
        return self.over_time(self.losses(self.out(mixed.transpose(1, 2).flatten(-2)), targets))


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
        attends = model.attention != "none"
        for name in "QKV" * attends:
            self.linear(f"attention.W_{name}", "", model.hidden, model.hidden, biased=False)
        if model.attention == "additive":
            self.named["attention.v"] = self.v = nn.Parameter(torch.zeros(model.hidden))
        self.out = self.linear("W_hy", "b_y", model.hidden * (1 + both + attends), shape.outputs, biased)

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

    def attend(self, h, encoded, lengths):
        Q, K, V = (
            self.parts[f"attention_W_{name}"](x) for name, x in zip("QKV", (h, encoded, encoded), strict=True)
        )
        if self.model.attention == "additive":
            scores = (torch.tanh(Q + K) @ self.named["attention.v"])[:, None]
        else:
            scores = Q @ K.mT / (Q.shape[-1] ** 0.5 if self.model.attention == "scaled_dot" else 1)
        if lengths is not None:
            scores = scores.masked_fill(~visible(lengths, encoded.shape[1])[:, None], -torch.inf)
        return torch.cat([h, scores.softmax(-1) @ V], -1)

    def decode(self, context, state, targets, *memory):
        before, scores = torch.zeros_like(targets[:, :1]), []
        for t in range(targets.shape[1]):
            token = before @ self.answer_table.weight if self.answer_table else before
            h, state = self.decoder(torch.cat([token, context[:, None]], -1), state)
            h = self.attend(h, *memory) if self.model.attention != "none" else h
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
            scores = (
                self.decode(last, state, targets, h, input_lengths)
                if shape == "encoder_decoder"
                else self.out(h)
            )
        return self.over_time(self.losses(scores, targets), target_lengths)


class Transformer(Twin):
    def stack(self, side, tokens, cross):
        model = self.model
        kind = nn.TransformerDecoderLayer if cross else nn.TransformerEncoderLayer
        layer = kind(
            model.width, model.heads, model.hidden, 0, batch_first=True, norm_first=model.norm == "before"
        )
        norm = nn.LayerNorm(model.width)
        stack = (
            nn.TransformerDecoder(layer, model.blocks, norm)
            if cross
            else nn.TransformerEncoder(layer, model.blocks, norm, False)
        )
        self.parts[side], self.parts[f"{side}_table"] = stack, nn.Embedding(tokens, model.width)
        self.named |= {
            f"{side}.E": self.parts[f"{side}_table"].weight,
            f"{side}.gain": norm.weight,
            f"{side}.shift": norm.bias,
        }
        if model.positions == "learned":
            self.parts[f"{side}_places"] = nn.Embedding(model.context, model.width)
            self.named[f"{side}.P"] = self.parts[f"{side}_places"].weight
        for k, block in enumerate(stack.layers, start=1):
            attentions = {"self": block.self_attn} | ({"cross": block.multihead_attn} if cross else {})
            linears = {"feed.{}_H": block.linear1, "feed.{}_F": block.linear2}
            for name, attention in attentions.items():
                linears[name + ".{}_O"] = attention.out_proj
                for j, letter in enumerate("QKV"):
                    for kind, whole in [("W", attention.in_proj_weight), ("b", attention.in_proj_bias)]:
                        self.views[f"{side}{k}.{name}.{kind}_{letter}"] = (
                            whole,
                            lambda whole, j=j: whole.chunk(3)[j],
                        )
            for name, linear in linears.items():
                self.named |= {
                    f"{side}{k}.{name.format('W')}": linear.weight,
                    f"{side}{k}.{name.format('b')}": linear.bias,
                }
            for j, name in enumerate([*attentions, "feed"], start=1):
                own = getattr(block, f"norm{j}")
                self.named |= {f"{side}{k}.{name}.gain": own.weight, f"{side}{k}.{name}.shift": own.bias}

    def build(self):
        model, shape = self.model, self.shape
        self.stack("decoder" if model.form == "decoder_only" else "encoder", shape.inputs, cross=False)
        if model.form == "encoder_decoder":
            self.stack("decoder", shape.outputs, cross=True)
            self.whole = nn.Transformer(
                model.width,
                model.heads,
                custom_encoder=self.parts["encoder"],
                custom_decoder=self.parts["decoder"],
                batch_first=True,
            )
        self.out = self.linear("W_O", "b_O", model.width, shape.outputs)

    def embed(self, side, tokens):
        x = tokens @ self.parts[f"{side}_table"].weight
        if self.model.positions != "sine":
            return x + self.named[f"{side}.P"][: x.shape[1]] if self.model.positions == "learned" else x
        speeds = 10_000 ** -(torch.arange(0, x.shape[2], 2, dtype=x.dtype) / x.shape[2])
        angles = torch.outer(torch.arange(x.shape[1], dtype=x.dtype), speeds)
        return x + torch.stack([angles.sin(), angles.cos()], -1).flatten(1)

    def forward(self, inputs, targets, input_lengths=None, target_lengths=None):
        padding = None if input_lengths is None else ~visible(input_lengths, inputs.shape[1])
        later = torch.ones(targets.shape[1], targets.shape[1], dtype=torch.bool).triu(1)
        if self.model.form == "decoder_only":
            y = self.parts["decoder"](self.embed("decoder", inputs), later, is_causal=True)
        elif self.model.form == "encoder_only":
            y = self.parts["encoder"](self.embed("encoder", inputs), src_key_padding_mask=padding)
        else:
            before = self.embed("decoder", functional.pad(targets, (0, 0, 1, -1)))
            y = self.whole(
                self.embed("encoder", inputs),
                before,
                tgt_mask=later,
                src_key_padding_mask=padding,
                memory_key_padding_mask=padding,
            )
        return self.over_time(self.losses(self.out(y), targets), target_lengths)


class Convolutional(Twin):
    def convolutions(self, prefix, inputs, kernel, dilation):
        """Its filter and its gate. Tickgrad keeps the taps side by side, as [out, tap × in]."""
        pair = [nn.Conv1d(inputs, self.model.channels, kernel, dilation=dilation) for _ in range(2)]
        for letter, layer in zip("FG", pair, strict=True):
            self.parts[f"{prefix}_{letter}"], self.named[f"{prefix}.b_{letter}"] = layer, layer.bias
            layer.weight = nn.Parameter(layer.weight.detach().mT.contiguous().mT)
            self.views[f"{prefix}.W_{letter}"] = layer.weight, lambda whole: whole.mT.flatten(1)
        return pair

    @staticmethod
    def gated(pair, x):
        past = functional.pad(x.mT, ((pair[0].kernel_size[0] - 1) * pair[0].dilation[0], 0))
        return (torch.tanh(pair[0](past)) * torch.sigmoid(pair[1](past))).mT


class WaveNet(Convolutional):
    def build(self):
        model, width, self.layers = self.model, self.model.channels, []
        self.table = nn.Embedding(self.shape.inputs, width)
        self.named["E"] = self.table.weight
        for k, dilation in enumerate(model.dilations, start=1):
            letters = "SR" if k < len(model.dilations) else "S"
            onward = [
                self.linear(f"layer{k}.W_{each}", f"layer{k}.b_{each}", width, width) for each in letters
            ]
            self.layers.append((self.convolutions(f"layer{k}", width, model.kernel, dilation), *onward))
        self.hidden, self.out = (
            self.linear("W_H", "b_H", width, width),
            self.linear("W_O", "b_O", width, self.shape.outputs),
        )

    def forward(self, inputs, targets):
        x, skips = inputs @ self.table.weight, 0
        for pair, skip, *residual in self.layers:
            z = self.gated(pair, x)
            x, skips = x + residual[0](z) if residual else x, skips + skip(z)
        return self.over_time(self.losses(self.out(self.hidden(skips.relu()).relu()), targets))


class Snail(Convolutional):
    def build(self):
        model = self.model
        widths = [self.shape.inputs + k * model.channels for k in range(model.blocks + 1)]
        self.blocks = [self.convolutions(f"dense{k + 1}", widths[k], 2, 2**k) for k in range(model.blocks)]
        self.projections = [
            self.linear(f"attention.W_{name}", f"attention.b_{name}", widths[-1], model.width)
            for name in "QKV"
        ]
        self.out = self.linear("W_O", "b_O", widths[-1] + model.width, self.shape.outputs)

    def forward(self, inputs, targets):
        x = inputs
        for pair in self.blocks:
            x = torch.cat([x, self.gated(pair, x)], -1)
        heads = (layer(x).unflatten(-1, (self.model.heads, -1)).transpose(1, 2) for layer in self.projections)
        read = functional.scaled_dot_product_attention(*heads, is_causal=True).transpose(1, 2).flatten(-2)
        return self.over_time(self.losses(self.out(torch.cat([x, read], -1)), targets))


TWINS = {
    "mlp": MLP,
    "attention": Attention,
    "recurrent": Recurrent,
    "transformer": Transformer,
    "wavenet": WaveNet,
    "snail": Snail,
}


def twin_of(sim):
    return TWINS[sim.setup.model.kind](sim)


def optimiser_for(twin):
    settings, parameters = twin.training_settings, [each for each in twin.parameters() if each.requires_grad]
    shared = {"lr": settings.learning_rate, "weight_decay": settings.l2}
    if settings.optimizer == "rmsprop":
        return torch.optim.RMSprop(parameters, **shared)
    if settings.optimizer == "adam":
        return torch.optim.Adam(parameters, **shared)
    return torch.optim.SGD(
        parameters, momentum=settings.momentum * (settings.optimizer == "momentum"), **shared
    )
