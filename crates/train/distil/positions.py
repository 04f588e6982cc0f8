"""What `gomoku-train positions` prints. Its `Record` describes the bytes."""

import json
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

import torch
from torch import Tensor, nn

SIZE = 15
POINTS = SIZE * SIZE
RECORD = 256
FACTS = 16
CASES = 6
FACT_UNIT = 64
MOVE = 3
# Along a line, as in the engine's `net/line.rs`.
DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]
SIGHT = 4
HALVES = 121


class Positions(NamedTuple):
    points: Tensor
    facts: Tensor
    case: Tensor
    recent: Tensor
    is_held_out: Tensor
    has_target: Tensor
    best: Tensor
    chance: Tensor
    searched: Tensor

    @staticmethod
    def of(records: Tensor) -> "Positions":
        points, facts, case, recent, is_held_out, has_target, best, _, _ = records.split(
            [POINTS, FACTS, 1, 2, 1, 1, 1, 1, 8], 1
        )
        chance, searched = records.view(torch.float32)[:, -2:].unbind(1)
        flags = (is_held_out[:, 0], has_target[:, 0], best[:, 0])
        return Positions(points, facts, case[:, 0], recent, *flags, chance, searched)


class Lines(nn.Module):
    """Gives the classes of each point's four lines, to the mover and to the opponent."""

    classes: Tensor
    members: Tensor
    spreads: Tensor
    offsets: Tensor
    steps: Tensor

    def __init__(self, stream: BinaryIO) -> None:
        super().__init__()
        header = stream.readline()
        if not header.startswith(b'{"classes"'):
            raise SystemExit("the input is not what `gomoku-train positions` prints")
        tables = json.loads(header)
        # A line with no stone has only the bias, and is padded with -1.
        kinds = max(map(len, tables["members"]))
        members = [parts + [-1] * (kinds - len(parts)) for parts in tables["members"]]
        self.classes = nn.Buffer(
            torch.tensor(tables["classes"], dtype=torch.int32), persistent=False
        )
        self.members = nn.Buffer(torch.tensor(members), persistent=False)
        self.spreads = nn.Buffer(torch.tensor(tables["spreads"]), persistent=False)
        self.offsets = nn.Buffer(torch.tensor(tables["offsets"]), persistent=False)
        self.steps = nn.Buffer(_steps(), persistent=False)

    def forward(self, points: Tensor) -> Tensor:
        # Every point counts one more than its stone, since each half follows all shorter ones.
        halves = ((points % MOVE + 1).float() @ self.steps).int().view(-1, POINTS, 4, 2)
        return self.classes[halves[..., 0] * HALVES + halves[..., 1]]


def _steps() -> Tensor:
    """What each point adds to each half of each line."""
    steps = torch.zeros(POINTS, POINTS, 4, 2)
    for point in range(POINTS):
        for direction, (right, up) in enumerate(DIRECTIONS):
            for half, sign in enumerate([-1, 1]):
                for gap in range(SIGHT):
                    column = point % SIZE + sign * (gap + 1) * right
                    row = point // SIZE + sign * (gap + 1) * up
                    if 0 <= column < SIZE and 0 <= row < SIZE:
                        steps[row * SIZE + column, point, direction, half] = 3**gap
    return steps.flatten(1)


def chunks(stream: BinaryIO, length: int) -> Iterator[Tensor]:
    """The records, `length` at a time, and then any that are left."""
    while data := stream.read(length * RECORD):
        if len(data) % RECORD:
            raise SystemExit("the positions are cut short")
        yield torch.frombuffer(bytearray(data), dtype=torch.uint8).view(-1, RECORD)
