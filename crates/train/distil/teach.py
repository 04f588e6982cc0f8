"""Trains the teacher on the positions that are piped in, going on from its file if there is one."""

import argparse
import sys
from pathlib import Path

import torch
from descent import descend, optimisers, summary
from positions import Lines, Positions, chunks
from teacher import Teacher, turned
from torch import Tensor


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teacher", type=Path)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--batch", type=int, default=2048)
    parser.add_argument("--rate", type=float, default=0.003)
    args = parser.parse_args()
    device = torch.accelerator.current_accelerator(check_available=True) or "cpu"
    torch.set_float32_matmul_precision("high")
    torch.backends.cudnn.benchmark = True

    teacher = Teacher(Lines(sys.stdin.buffer)).to(device)
    if args.teacher.exists():
        teacher.load_state_dict(torch.load(args.teacher, device))
    for block in teacher.blocks:
        block.compile(dynamic=False)
    records = torch.cat([chunk.to(device) for chunk in chunks(sys.stdin.buffer, 1 << 18)])
    is_held_out = Positions.of(records).is_held_out.bool()
    training, held_out = records[~is_held_out], records[is_held_out]
    print(f"{len(training)} positions, and {len(held_out)} held out", flush=True)

    def losses(step: int) -> Tensor:
        batch = training[torch.randint(len(training), (args.batch,), device=device)]
        return teacher.losses(turned(Positions.of(batch), step % 8))

    descend(optimisers(teacher, args.rate, 0.1), losses, args.seconds)
    torch.save(teacher.state_dict(), args.teacher)
    # Shuffled, since a batch is normalised as one.
    held_out = held_out[torch.randperm(len(held_out))]
    batches = held_out.split(args.batch)[:-1]
    measured = [teacher.losses(turned(Positions.of(it), 0)).detach() for it in batches]
    print(f"held out: {summary(measured)}")


if __name__ == "__main__":
    main()
