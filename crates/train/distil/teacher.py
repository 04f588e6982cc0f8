"""A residual network, far too slow to search with, that learns from the games."""

import torch
from positions import CASES, FACT_UNIT, FACTS, MOVE, POINTS, SIZE, Lines, Positions
from torch import Tensor, nn
from torch.nn import functional

WIDTH = 128
BLOCKS = 7
SHAPES = 16
PLANES = 160
MOVE_WEIGHT = 0.3


class Convolution(nn.Module):
    """Three by three, with its weights in a matrix, as Muon takes them."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.matrix = nn.Parameter(torch.randn(WIDTH, 9 * inputs) / (9 * inputs) ** 0.5)

    def forward(self, planes: Tensor) -> Tensor:
        kernel = self.matrix.view(WIDTH, 3, 3, -1).permute(0, 3, 1, 2)
        return functional.conv2d(planes, kernel, padding=1)


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Sequential(nn.BatchNorm2d(WIDTH), nn.ReLU(), Convolution(WIDTH))
        self.norm = nn.BatchNorm2d(WIDTH)
        self.overview = nn.Linear(WIDTH, WIDTH)
        self.second = Convolution(WIDTH)

    def forward(self, planes: Tensor) -> Tensor:
        inner = self.norm(self.first(planes))
        # A threat anywhere on the board changes what every point is worth.
        overview = self.overview(inner.relu().mean((2, 3)))
        change: Tensor = self.second((inner + overview[:, :, None, None]).relu())
        return planes + change


class Teacher(nn.Module):
    def __init__(self, lines: Lines) -> None:
        super().__init__()
        self.lines = lines
        self.entry = Convolution(PLANES)
        self.blocks = nn.Sequential(*(Block() for _ in range(BLOCKS)))
        self.norm = nn.BatchNorm2d(WIDTH)
        self.moves = nn.Linear(WIDTH, 1)
        self.head = nn.Sequential(nn.Linear(2 * WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1))

    def forward(self, positions: Positions) -> tuple[Tensor, Tensor]:
        """The log-odds of winning, and each move's log-chance."""
        planes = self.planes(positions.points, positions.facts, positions.case)
        with torch.autocast(planes.device.type, torch.bfloat16):
            planes = self.entry(planes.view(-1, SIZE, SIZE, PLANES).permute(0, 3, 1, 2))
            planes = self.blocks(planes)
        return self.conclude(planes, positions.points)

    @torch.compile(dynamic=False)
    def planes(self, points: Tensor, facts: Tensor, case: Tensor) -> Tensor:
        def among(numbers: Tensor, count: int) -> Tensor:
            return numbers[..., None] == torch.arange(count, device=points.device)

        own_shapes = (self.lines.members[:, 1] - 1).clamp(min=0)
        shapes = among(own_shapes[self.lines(points)], SHAPES).flatten(2)
        overall = torch.cat([facts / FACT_UNIT, among(case, CASES)], 1)
        parts = [
            shapes & (points % MOVE == 0)[..., None],
            among(points, PLANES - 8 * SHAPES - FACTS - CASES),
            overall[:, None].expand(-1, POINTS, -1),
        ]
        return torch.cat([part.bfloat16() for part in parts], 2)

    @torch.compile(dynamic=False)
    def conclude(self, planes: Tensor, points: Tensor) -> tuple[Tensor, Tensor]:
        features = self.norm(planes.float()).relu().permute(0, 2, 3, 1).flatten(1, 2)
        scores = (features * self.moves.weight).sum(2).masked_fill(points != MOVE, -100)
        value = self.head(torch.cat([features.mean(1), features.amax(1) / 4], 1))
        return value[:, 0], scores.log_softmax(1)

    def losses(self, positions: Positions) -> Tensor:
        """What is minimised, the value's part of it, and the moves'."""
        value, moves = self(positions)
        of_value = functional.binary_cross_entropy_with_logits(value, positions.chance)
        has_best = positions.best < POINTS
        chosen = moves.gather(1, (positions.best.long() * has_best)[:, None])[:, 0]
        of_moves = -(chosen * has_best).sum() / has_best.sum()
        return torch.stack([of_value + MOVE_WEIGHT * of_moves, of_value, of_moves])


def turned(positions: Positions, symmetry: int) -> Positions:
    """The points and the best moves under one of the board's eight symmetries."""
    grid = torch.arange(POINTS, device=positions.points.device).view(SIZE, SIZE)
    sources = (grid.T if symmetry >= 4 else grid).rot90(symmetry % 4).flatten()
    places = functional.pad(sources.argsort(), (0, 1), value=POINTS)
    return positions._replace(
        points=positions.points[:, sources], best=places[positions.best.long()]
    )
