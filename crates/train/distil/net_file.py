"""The engine's `net.bin`, which its `net/file.rs` describes."""

import math
import struct
from pathlib import Path
from typing import NamedTuple

import torch
from positions import CASES, FACTS, Lines
from torch import Tensor

UNITS = 32
UNIT = 64
CHANNELS = UNITS // 2
BOTH = 2 * CHANNELS
LOCAL = 8
HIDDEN = 64
DEEPER = 16
OFFSETS = 32
WEIGHT_UNIT = 1024
EVENS_FIRST = torch.arange(UNITS).view(-1, 2).T.flatten()


class Weights(NamedTuple):
    """Each class's units with the even ones first, and then each part of the head, by case."""

    classes: Tensor
    window: Tensor
    hidden: Tensor
    deeper: Tensor
    moves: Tensor
    local_moves: Tensor
    outputs: Tensor
    offsets: Tensor

    @staticmethod
    def read(path: Path, lines: Lines) -> "Weights":
        shapes = [
            (BOTH + 1, LOCAL),
            (BOTH + LOCAL + FACTS + 1, HIDDEN),
            (HIDDEN + 1, DEEPER),
            (HIDDEN + 1, 2 * UNITS),
            (LOCAL + 1, BOTH),
            (2, HIDDEN + DEEPER),
            (2, OFFSETS),
        ]
        lengths, units = list(map(math.prod, shapes)), len(lines.members) * UNITS
        data = path.read_bytes()
        body = data[-(units + 2 * CASES * sum(lengths)) :]
        if data != _header(body) + body:
            raise SystemExit(f"{path} is not a whole net in this engine's format")
        numbers = torch.frombuffer(bytearray(body), dtype=torch.int8)
        heads = numbers[units:].view(torch.int16).view(CASES, -1) / WEIGHT_UNIT
        parts = zip(heads.split(lengths, 1), shapes, strict=True)
        classes = numbers[:units].view(-1, UNITS)[:, EVENS_FIRST] / UNIT
        return Weights(classes, *(it.contiguous().view(CASES, *shape) for it, shape in parts))

    def write(self, path: Path) -> None:
        classes, *parts = (it.detach().cpu() for it in self)
        units = (classes[:, EVENS_FIRST.argsort()] * UNIT).round().char()
        heads = torch.cat([it.flatten(1) for it in parts], 1) * WEIGHT_UNIT
        heads = heads.round().clamp(-32767, 32767).short()
        body = units.numpy().tobytes() + heads.numpy().tobytes()
        path.write_bytes(_header(body) + body)


def _header(body: bytes) -> bytes:
    checksum = 0x811C9DC5
    for byte in body:
        checksum = (checksum ^ byte) * 0x01000193 % (1 << 32)
    return struct.pack("<4sII", b"GNET", 2, checksum)
