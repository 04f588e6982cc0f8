"""Trains a net further on the teacher's opinion of the positions that are piped in."""

import argparse
import sys
from itertools import islice
from pathlib import Path

import torch
from descent import descend, optimisers, summary
from lessons import STEPS_PER_NAT, Lessons
from net_file import Weights
from positions import Lines, Positions
from student import Student
from teacher import Teacher
from torch import Tensor
from torch.nn import functional

MOVE_WEIGHT = 0.1
UNREST_WEIGHT = 0.01
MOST_SURPRISE = 3
HELD_OUT_BATCHES = 40


@torch.compile(dynamic=False)
def losses(student: Student, lessons: Lessons, cases: Tensor, pulls: Tensor) -> Tensor:
    """What is minimised, and how far the value and the moves diverge from the teacher's."""
    positions = Positions.of(lessons.records)
    value, unrest, moves = student(positions, cases)
    chance, entropy = lessons.value.sigmoid(), functional.binary_cross_entropy_with_logits
    of_value = entropy(value, chance) - entropy(lessons.value, chance)
    taught = (lessons.moves / -STEPS_PER_NAT).masked_fill(moves < -50, -100).log_softmax(1)
    of_moves = (taught.exp() * (taught - moves)).sum(1).mean()
    # Only a game's own positions were searched.
    searched, guess = torch.stack([positions.searched, value.detach()]).clamp(-6, 6)
    misses = (unrest - (searched - guess).abs().clamp(max=MOST_SURPRISE)).square()
    of_unrest = (misses * positions.has_target).sum() / positions.has_target.sum()
    total = of_value + MOVE_WEIGHT * of_moves + UNREST_WEIGHT * of_unrest
    return torch.stack([total + (pulls * student.parts.square()).sum(), of_value, of_moves])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teacher", type=Path)
    parser.add_argument("net", type=Path, help="the net to go on from")
    parser.add_argument("output", type=Path)
    parser.add_argument("--positions", type=int, default=60_000_000, help="the most to read")
    parser.add_argument("--seconds", type=float, default=240)
    parser.add_argument("--batch", type=int, default=16384)
    parser.add_argument("--rate", type=float, default=0.005)
    args = parser.parse_args()
    device = torch.accelerator.current_accelerator(check_available=True) or "cpu"
    torch.set_float32_matmul_precision("high")
    torch.backends.cudnn.benchmark = True

    lines = Lines(sys.stdin.buffer)
    student = Student(lines, Weights.read(args.net, lines)).to(device)
    teacher = Teacher(lines).to(device).eval()
    teacher.load_state_dict(torch.load(args.teacher, device))
    for block in teacher.blocks:
        block.compile(dynamic=False)
    lessons = Lessons.read(sys.stdin.buffer, teacher, args.batch // 4, args.positions)
    print(f"{len(lessons.value)} positions", flush=True)

    cases = lessons.cases()
    training = lessons.batches(cases, args.batch, held_out=False)
    held_out = list(islice(lessons.batches(cases, args.batch, held_out=True), HELD_OUT_BATCHES))
    groups = torch.tensor(cases, device=device)
    pulls = 0.5 / lines.spreads[:, None].square() / len(lessons.value)

    def measure(batch: Lessons) -> Tensor:
        student.restrain()
        return losses(student, batch, groups, pulls)

    print(f"held out: {summary([measure(it).detach() for it in held_out])}", flush=True)
    descend(optimisers(student, args.rate, 0.01), lambda _: measure(next(training)), args.seconds)
    student.weights().write(args.output)
    print(f"held out: {summary([measure(it).detach() for it in held_out])}")


if __name__ == "__main__":
    main()
