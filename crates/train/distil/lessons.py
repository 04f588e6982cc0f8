"""Positions with the teacher's opinion of each."""

from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

import torch
from positions import CASES, Positions, chunks
from teacher import Teacher
from torch import Tensor

# A move's chance is kept in a byte, as so many steps below certainty.
STEPS_PER_NAT = 16
# A batch is this many groups, each of one case.
GROUPS = 32


class Lessons(NamedTuple):
    records: Tensor
    value: Tensor
    moves: Tensor

    @staticmethod
    @torch.no_grad()
    def read(stream: BinaryIO, teacher: Teacher, batch: int, most: int) -> "Lessons":
        """Asks the teacher about whole batches, until the stream ends or there are `most`."""
        device, parts = teacher.norm.weight.device, []
        for _, chunk in zip(range(most // batch), chunks(stream, batch), strict=False):
            if len(chunk) == batch:
                records = chunk.to(device, non_blocking=True)
                value, moves = teacher(Positions.of(records))
                steps = (-STEPS_PER_NAT * moves).round().clamp(max=255).byte()
                parts.append((records, value, steps))
        return Lessons(*map(torch.cat, zip(*parts, strict=True)))

    def take(self, indices: Tensor) -> "Lessons":
        return Lessons(*(field.index_select(0, indices) for field in self))

    def cases(self) -> list[int]:
        """Each group's case, so that a batch has them about as often as the lessons do."""
        counts = Positions.of(self.records).case.bincount(minlength=CASES).tolist()
        cases = list(range(CASES))
        while len(cases) < GROUPS:
            cases.append(max(range(CASES), key=lambda it: counts[it] / (cases.count(it) + 0.5)))
        return sorted(cases)

    def batches(self, cases: list[int], length: int, *, held_out: bool) -> Iterator["Lessons"]:
        """Random batches without end."""
        positions, device = Positions.of(self.records), self.records.device
        wanted = positions.is_held_out.bool() == held_out
        by_case = [(wanted & (positions.case == case)).nonzero()[:, 0] for case in range(CASES)]
        if not all(map(len, by_case)):
            raise SystemExit("there are too few positions: each head needs some, held out too")
        indices, counts = torch.cat(by_case), torch.tensor(list(map(len, by_case)), device=device)
        firsts, counts = (counts.cumsum(0) - counts)[cases, None], counts[cases, None]
        while True:
            draws = torch.randint(1 << 62, (GROUPS, length // GROUPS), device=device)
            yield self.take(indices[(firsts + draws % counts).flatten()])
