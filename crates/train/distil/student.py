"""The engine's net in floating point. It mirrors `src/net/pass.rs`, for groups of one case each."""

import torch
from net_file import (
    BOTH,
    CHANNELS,
    DEEPER,
    HIDDEN,
    UNIT,
    UNITS,
    Weights,
)
from positions import FACT_UNIT, MOVE, POINTS, Lines, Positions
from torch import Tensor, nn
from torch.nn import functional

CAP = 127 / UNIT
LOCAL_CAP = 8
SQUARES_CAP = 64
SWEEPS = 6
# Slopes are summed into so many copies of the table, since a GPU adds to one place in turn.
COPIES = 32


class Dense(nn.Module):
    """A matrix that the cases share, and each one's departure from it, with its biases last."""

    def __init__(self, rows: Tensor) -> None:
        super().__init__()
        shared = rows.mean(0)
        self.matrix = nn.Parameter(shared[:-1].clone())
        self.biases = nn.Parameter(shared[-1:].clone())
        self.by_case = nn.Parameter(rows - shared)

    def rows(self) -> Tensor:
        return torch.cat([self.matrix, self.biases]) + self.by_case

    def forward(self, inputs: Tensor, cases: Tensor) -> Tensor:
        rows = self.rows()[cases]
        outputs = inputs.reshape(len(cases), -1, inputs.shape[-1]) @ rows[:, :-1] + rows[:, -1:]
        return outputs.view(*inputs.shape[:-1], -1)


class Student(nn.Module):
    offset_classes: Tensor
    windows: Tensor

    def __init__(self, lines: Lines, weights: Weights) -> None:
        super().__init__()
        self.lines = lines
        self.parts = nn.Parameter(_parts_of(weights.classes, lines))
        self.window = Dense(weights.window)
        self.hidden = Dense(weights.hidden)
        self.deeper = Dense(weights.deeper)
        self.moves = Dense(weights.moves)
        self.local_moves = Dense(weights.local_moves)
        self.outputs = nn.Parameter(weights.outputs)
        self.offsets = nn.Parameter(weights.offsets)
        classes = functional.one_hot(lines.offsets.flatten(), weights.offsets.shape[-1])
        self.offset_classes = nn.Buffer(classes.T.float())
        neighbours = torch.eye(5)[:-1] + torch.eye(5)[1:]
        # A quarter for each region in each window.
        self.windows = nn.Buffer(torch.kron(neighbours, neighbours) / 4)

    def classes(self) -> Tensor:
        """Rounded as the file will be, but with the slopes of the exact sums."""
        members = self.lines.members
        sums = (self.parts[members] * (members >= 0)[..., None]).sum(1)
        return sums + ((sums.clamp(-CAP, CAP) * UNIT).round() / UNIT - sums).detach()

    @torch.no_grad()
    def restrain(self) -> None:
        """The engine passes over a point that sees no stone, so it must have no units."""
        self.parts[0].clamp_(max=0)

    def weights(self) -> Weights:
        self.restrain()
        layers = [self.window, self.hidden, self.deeper, self.moves, self.local_moves]
        return Weights(self.classes(), *(it.rows() for it in layers), self.outputs, self.offsets)

    def forward(self, positions: Positions, cases: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The log-odds of winning, the unrest, and each move's log-chance."""
        points = self.points(positions.points).view(-1, 5, 3, 5, 3, 2, 2, CHANNELS)
        regions = points.sum((2, 4, 6)).view(-1, 25, BOTH)
        windows = self.window(self.windows @ regions, cases).clamp(0, LOCAL_CAP)
        squares = (windows.square().sum(1) / 4).clamp(max=SQUARES_CAP)
        inputs = torch.cat([regions.sum(1) / 8, squares, positions.facts / FACT_UNIT], 1)
        hidden = self.hidden(inputs, cases).relu()
        layers = torch.cat([hidden, self.deeper(hidden, cases).relu()], 1)
        outputs = layers.view(len(cases), -1, HIDDEN + DEEPER) @ self.outputs[cases].mT
        value, unrest = outputs.flatten(0, 1).unbind(1)

        overall = self.moves(hidden / 4, cases).view(-1, 1, 1, 1, 1, 2, 2, CHANNELS)
        local = self.local_moves(self.windows.T @ windows, cases)
        weights = overall + local.view(-1, 5, 1, 5, 1, 2, 1, CHANNELS)
        scores = (points * weights).sum((5, 6, 7)).view(-1, POINTS)
        scores = scores + self.nearness(positions.recent, cases)
        return value, unrest, scores.masked_fill(positions.points != MOVE, -100).log_softmax(1)

    def points(self, points: Tensor) -> Tensor:
        table = self.classes()
        copy = torch.arange(len(points), device=points.device).view(-1, 1, 1, 1) % COPIES
        lines = table.repeat(COPIES, 1)[self.lines(points) + copy * len(table)].unbind(2)
        straight = (lines[0] + lines[1]).clamp(-2, CAP)
        diagonal = (lines[2] + lines[3]).clamp(-2, CAP)
        return (straight + diagonal).relu().clamp(max=CAP) * (points % MOVE == 0)[..., None, None]

    def nearness(self, recent: Tensor, cases: Tensor) -> Tensor:
        by_origin = (self.offsets[cases] @ self.offset_classes).view(len(cases), -1, POINTS)
        origins = recent[..., None] == torch.arange(POINTS + 1, device=recent.device)
        return (origins.view(len(cases), -1, 2 * (POINTS + 1)).float() @ by_origin).flatten(0, 1)


def _parts_of(classes: Tensor, lines: Lines) -> Tensor:
    """Parts that add up to these classes, with as much as may be in the shared ones."""
    parts, has_stone = torch.zeros(len(lines.spreads), UNITS), lines.members[:, 1] >= 0
    parts[0] = classes[~has_stone][0]
    members, wanted = lines.members[has_stone], classes[has_stone]
    *shared, own = members.T[1:]
    for kind in [*shared * SWEEPS, own]:
        errors = torch.zeros_like(parts).index_add_(0, kind, wanted - parts[members].sum(1))
        parts += errors / kind.bincount(minlength=len(parts)).clamp(min=1)[:, None]
    return parts
