"""PyTorch modules as people write them. Each entry of ZOO gives a module, its inputs, targets and loss."""

import math

import torch
import torch.nn.functional as F
from torch import nn

ZOO = {}


def case(function):
    ZOO[function.__name__] = function
    return function


def made(name, dtype=torch.float64):
    before = torch.get_default_dtype()
    torch.set_default_dtype(dtype)
    torch.manual_seed(0)
    try:
        return ZOO[name]()
    finally:
        torch.set_default_dtype(before)


class Net(nn.Module):
    def __init__(self, forward, **parts):
        super().__init__()
        self.code = forward
        for name, part in parts.items():
            setattr(self, name, part)

    def forward(self, *inputs):
        return self.code(self, *inputs)


def tokens(*shape, count=6):
    return torch.randint(count, shape)


def regression(module, *inputs):
    output = module(*inputs)
    return module, inputs, torch.randn_like(output[0] if isinstance(output, tuple) else output), "mse"


def parameter(*shape):
    return nn.Parameter(torch.randn(shape) / 2)


@case
def mlp():
    module = nn.Sequential(
        nn.Linear(2, 4), nn.ReLU(inplace=True), nn.Linear(4, 3), nn.GELU(), nn.Linear(3, 3)
    )
    return module, (torch.randn(5, 2),), tokens(5, count=3), "cross_entropy"


@case
def one_linear_layer_and_one_sample():
    return regression(nn.Linear(3, 2, bias=False), torch.randn(1, 3))


@case
def activations():
    kinds = [
        nn.SiLU(),
        nn.LeakyReLU(0.2),
        nn.ELU(0.7),
        nn.Softplus(2, 1),
        nn.GELU("tanh"),
        nn.Mish(),
        nn.SELU(),
    ]
    kinds += [nn.ReLU6(), nn.Hardswish(), nn.PReLU(4), nn.Softsign(), nn.LogSigmoid(), nn.LogSoftmax(-1)]
    kinds += [nn.Sigmoid(), nn.Softmax(1), nn.Hardtanh(), nn.CELU(2), nn.Softplus(), nn.Identity()]

    def forward(self, x):
        z = self.fc(x)
        return torch.cat([*(each(z) for each in self.kinds), F.glu(z)], dim=1)

    return regression(Net(forward, fc=nn.Linear(3, 4), kinds=nn.ModuleList(kinds)), 3 * torch.randn(4, 3))


@case
def arithmetic():
    def forward(self, x, y):
        z = x @ self.W + self.b
        z = (1 - z) / (2 + y.abs()) - z**2 * self.scale + torch.exp(-z).sqrt().log() + 2**z / z.cos().add(2)
        z = torch.where(z > 0, z, z.sin()).clamp(-1, 2) + torch.maximum(z, y) + 1 / (z.square() + 1).rsqrt()
        z = F.normalize(z) + z.std(1, keepdim=True) - z.logsumexp(1)[:, None] + z.min(-1, True).values
        return z @ self.W.t() + z.amax(1, keepdim=True) + z.norm(dim=1).unsqueeze(1)

    module = Net(forward, W=parameter(3, 4), b=parameter(4), scale=parameter())
    return regression(module, torch.randn(5, 3), torch.randn(5, 4))


@case
def reshapes():
    def forward(self, x):
        a, b = self.fc(x).chunk(2, dim=-1)
        z = torch.stack([a, b.flip(1)], dim=1).permute(0, 3, 1, 2).contiguous().view(len(x), 3, -1)
        z = torch.cat([z[:, ::2], F.pad(z[:, :1, 1:], (1, 0), value=0.5)], 1).roll(1, 2)
        z = z.mean(1) + z.max(dim=1)[0] + z.sum((1, 2)).view(-1, 1) + z[:, [2, 0]].flatten(1)[:, 3:11]
        return self.out(z.unsqueeze(1).expand(-1, 2, -1).repeat(1, 1, 2)).squeeze()

    return regression(Net(forward, fc=nn.Linear(2, 6), out=nn.Linear(16, 1)), torch.randn(3, 4, 2))


@case
def changes_in_place():
    def forward(self, x):
        z, out = self.fc(x), torch.zeros(x.size(0), 5, dtype=x.dtype)
        half = z[:, :2]
        z += x
        half.mul_(2)
        out[:, 1:4] = z
        out[:, 4].add_(z.sum(1))
        with torch.no_grad():
            steady = z * z
        return out * torch.cat([steady, z.detach()[:, :1], z[:, :1]], 1)

    return regression(Net(forward, fc=nn.Linear(3, 3)), torch.randn(4, 3))


@case
def tied_frozen_and_unused():
    module = Net(
        lambda self, x: self.out(self.fc(self.fc(self.embed(x)).tanh())),
        embed=nn.Embedding(6, 4, padding_idx=0),
        fc=nn.Linear(4, 4),
        out=nn.Linear(4, 6),
        spare=nn.Linear(2, 2),
    )
    module.out.weight = module.embed.weight
    module.fc.weight.requires_grad_(False)
    targets = tokens(3, 6)  # as many steps as classes
    targets[0, 2:] = -100
    return module, (tokens(3, 6),), targets, "cross_entropy"


@case
def lstm():
    def forward(self, x):
        out, _ = self.lstm(x)
        return self.fc(out[:, -1])

    return regression(
        Net(forward, lstm=nn.LSTM(2, 3, batch_first=True), fc=nn.Linear(3, 1)), torch.randn(4, 8, 2)
    )


@case
def stacked_lstm_in_both_directions():
    def forward(self, x):
        _, (h, c) = self.lstm(self.embed(x))
        return self.fc(torch.cat((h[-2], h[-1], c[0]), dim=1))

    lstm = nn.LSTM(3, 2, 2, bidirectional=True, dropout=0.3)
    module = Net(forward, embed=nn.Embedding(6, 3), lstm=lstm, fc=nn.Linear(6, 3)).eval()
    return module, (tokens(4, 4),), tokens(4, count=3), "cross_entropy"


@case
def gru_with_time_first_and_a_given_state():
    return regression(nn.GRU(2, 3, 2, bias=False), torch.randn(4, 3, 2), torch.randn(2, 3, 3))


@case
def rnn_with_flattened_output():
    def forward(self, x):
        out, _ = self.rnn(F.one_hot(x, 6).to(self.h0.dtype), self.h0.expand(-1, x.size(1), -1).contiguous())
        return self.fc(out.view(-1, 6))

    rnn = nn.RNN(6, 3, nonlinearity="relu", bidirectional=True)
    module = Net(forward, rnn=rnn, fc=nn.Linear(6, 6), h0=parameter(2, 1, 3))
    return module, (tokens(4, 3),), tokens(12), "cross_entropy"


@case
def lstm_with_given_states():
    return regression(
        nn.LSTM(2, 3, batch_first=True), torch.randn(2, 3, 2), (torch.randn(1, 2, 3), torch.randn(1, 2, 3))
    )


@case
def older_habits():
    def forward(self, x):
        hidden = next(self.parameters()).data.new(1, x.size(0), 3).zero_()
        self.rnn.flatten_parameters()
        out = self.rnn(self.conv(x).transpose(1, 2), torch.autograd.Variable(hidden))[0]
        ones = torch.ones(3).type_as(out).expand_as(out)
        return out * 0.5 * (ones + torch.erf(out / math.sqrt(2))) * self.x + out.new_tensor([1, 2, 3])

    conv = nn.utils.parametrizations.weight_norm(nn.Conv1d(2, 2, 2))
    module = Net(forward, x=parameter(3), conv=conv, rnn=nn.RNN(2, 3, batch_first=True))
    return regression(module, torch.randn(2, 2, 4))


@case
def sequence_without_a_batch():
    return regression(nn.LSTM(2, 3), torch.randn(5, 2))


@case
def state_at_each_length():
    def forward(self, x, lengths):
        out, _ = self.gru(x)
        last = out[torch.arange(len(x)), lengths - 1]
        same = out.gather(1, (lengths - 1).view(-1, 1, 1).expand(-1, 1, 3)).squeeze(1)
        mask = (torch.arange(x.size(1)) < lengths[:, None]).unsqueeze(-1)
        return last * same + (out * mask).sum(1) / mask.sum(1)

    module = Net(forward, gru=nn.GRU(2, 3, batch_first=True))
    return regression(module, torch.randn(3, 4, 2), torch.tensor([4, 1, 3]))


@case
def cells_in_a_loop():
    def forward(self, x):
        state, h, g, outputs = None, x.new_zeros(len(x), 3), None, []
        for step in x.unbind(1):
            state = self.lstm(step, state)
            h = self.gru(state[0], h)
            g = self.rnn(h, g)
            outputs.append(self.fc(g))
        return torch.stack(outputs, 1)

    cells = {"lstm": nn.LSTMCell(2, 3), "gru": nn.GRUCell(3, 3), "rnn": nn.RNNCell(3, 2, bias=False)}
    return regression(Net(forward, **cells, fc=nn.Linear(2, 1)), torch.randn(2, 3, 2))


@case
def decoder_that_reads_its_own_tokens():
    def forward(self, source):
        memory, h = self.encoder(self.embed(source))
        token, outputs = torch.zeros(len(source), 1, dtype=torch.long), []
        for _ in range(3):
            out, h = self.decoder(self.embed(token), h)
            context = torch.bmm(F.softmax(torch.bmm(out, memory.transpose(1, 2)), dim=2), memory)
            outputs.append(self.fc(out + context))
            token = outputs[-1].argmax(-1)
        return torch.cat(outputs, 1).transpose(1, 2)

    encoder, decoder = (nn.GRU(3, 3, batch_first=True) for _ in range(2))
    module = Net(forward, embed=nn.Embedding(6, 3), encoder=encoder, decoder=decoder, fc=nn.Linear(3, 6))
    return module, (tokens(2, 4),), tokens(2, 3), "cross_entropy"


@case
def convolutions():
    module = nn.Sequential(
        nn.Conv1d(2, 4, 3, stride=2, padding=2, dilation=2),
        nn.Tanh(),
        nn.Conv1d(4, 6, 2, padding="same", groups=2, bias=False),
        nn.BatchNorm1d(6),
        nn.MaxPool1d(2, padding=1),
        nn.Conv1d(6, 2, 3, padding=1, padding_mode="circular"),
        nn.AvgPool1d(2, 1),
        nn.AdaptiveAvgPool1d(2),
        nn.Flatten(),
        nn.LayerNorm(4, eps=1e-3, bias=False),
    )
    return regression(module.eval(), torch.randn(3, 2, 11))


@case
def multi_head_attention():
    def forward(self, x, memory, padding):
        y, weights = self.cross(x, memory, memory, key_padding_mask=padding)
        return self.own(y, y, y, need_weights=False)[0] + weights[..., :1].transpose(0, 1)

    module = Net(forward, cross=nn.MultiheadAttention(4, 2, kdim=3, vdim=3), own=nn.MultiheadAttention(4, 1))
    return regression(
        module, torch.randn(3, 2, 4), torch.randn(5, 2, 3), torch.arange(5) >= torch.tensor([[5], [2]])
    )


@case
def encoder():
    def forward(self, x):
        y = self.embed(x) * math.sqrt(4) + self.positions[:, : x.size(1)]
        return self.head(self.encoder(y, src_key_padding_mask=x == 0).mean(dim=1))

    layer = nn.TransformerEncoderLayer(4, 2, 6, dropout=0, batch_first=True)
    parts = {"embed": nn.Embedding(6, 4), "encoder": nn.TransformerEncoder(layer, 2), "head": nn.Linear(4, 2)}
    x = torch.tensor([[1, 2, 3, 0], [5, 4, 0, 0], [2, 2, 1, 3]])
    return Net(forward, positions=parameter(1, 9, 4), **parts), (x,), tokens(3, count=2), "cross_entropy"


@case
def transformer_with_a_shared_mask():
    parts = {
        "transformer": nn.Transformer(4, 2, 1, 1, 5, activation="gelu", norm_first=True, batch_first=True)
    }
    module = Net(lambda self, x, y, mask: self.transformer(x, y, tgt_mask=mask), **parts).eval()
    mask = nn.Transformer.generate_square_subsequent_mask(3)
    return regression(module, torch.randn(3, 4, 4), torch.randn(3, 3, 4), mask)


class CausalAttention(nn.Module):
    def __init__(self, hidden):
        super().__init__()
        self.qkv, self.proj, self.hidden = nn.Linear(6, 18), nn.Linear(6, 6), hidden
        self.register_buffer("mask", torch.tril(torch.ones(8, 8)).view(1, 1, 8, 8))

    def forward(self, x):
        B, T, C = x.shape
        q, k, v = (each.view(B, T, 2, C // 2).transpose(1, 2) for each in self.qkv(x).split(C, dim=2))
        scores = (q @ k.transpose(-2, -1)) / math.sqrt(k.size(-1))
        self.weights = scores.masked_fill(self.mask[:, :, :T, :T] == 0, self.hidden).softmax(dim=-1)
        return self.proj((self.weights @ v).transpose(1, 2).contiguous().view(B, T, C))


@case
def gpt():
    def forward(self, x):
        y = self.embed(x) + self.positions(torch.arange(x.size(1), device=x.device))
        for block in self.blocks:
            y = y + block(y)
        return F.linear(y, self.embed.weight)

    blocks = nn.ModuleList(
        nn.Sequential(nn.LayerNorm(6), CausalAttention(each)) for each in (-math.inf, -1e9)
    )
    module = Net(forward, embed=nn.Embedding(6, 6), positions=nn.Embedding(8, 6), blocks=blocks)
    module(tokens(1, 2))  # it now holds a result, which a plain deepcopy refuses
    return module, (tokens(2, 5),), tokens(2, 5), "cross_entropy"


@case
def other_ways_to_attend():
    def forward(self, x, visible):
        q, k, v = self.qkv(x).unflatten(-1, (3, 2, 2)).permute(2, 0, 3, 1, 4)
        y = F.scaled_dot_product_attention(q, k, v, is_causal=True)
        y = F.scaled_dot_product_attention(y, k, v, attn_mask=visible[:, None, None], scale=0.3)
        y = F.scaled_dot_product_attention(y, k, v, visible[:, None, None] & torch.ones(3, 3).tril().bool())
        weights = (torch.einsum("bhid,bhjd->bhij", y, k) + self.bias).softmax(-1)
        return torch.einsum("...ij,...jd->...id", weights, v)

    module = Net(forward, qkv=nn.Linear(3, 12), bias=parameter(2, 3, 3))
    return regression(module, torch.randn(2, 3, 3), torch.tensor([[True, True, False], [False, True, True]]))


@case
def samples_that_affect_each_other():
    def forward(self, x):
        h = self.gru(x)[1][0]
        return h + self.gate * h.mean(0)

    module = Net(forward, gru=nn.GRU(2, 3, batch_first=True), gate=nn.Parameter(torch.zeros(1)))
    return regression(module, torch.randn(3, 4, 2))


@case
def fixed_batch_size():
    return regression(Net(lambda self, x: self.fc(x.view(4, -1)), fc=nn.Linear(6, 2)), torch.randn(4, 2, 3))
