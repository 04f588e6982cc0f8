"""The loop that trains either network."""

import time
from collections.abc import Callable

import torch
from torch import Tensor, nn

WARM_UP_STEPS = 100
REPORTS = 8


def optimisers(model: nn.Module, rate: float, decay: float) -> list[torch.optim.Optimizer]:
    """Muon for each parameter named `matrix`, and Adam for the rest."""

    def named(*names: str) -> list[nn.Parameter]:
        return [it for name, it in model.named_parameters() if name.rpartition(".")[2] in names]

    special = set(named("matrix", "by_case", "parts"))
    groups = [
        {"params": [it for it in model.parameters() if it not in special]},
        # Each case's head departs from the shared one more slowly.
        {"params": named("by_case"), "lr": 0.3 * rate},
        # The loss has its own pull on these.
        {"params": named("parts"), "weight_decay": 0.0},
    ]
    return [
        torch.optim.Muon(named("matrix"), rate, decay, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(groups, rate, (0.9, 0.99), weight_decay=decay, fused=True),
    ]


def descend(
    optimisers: list[torch.optim.Optimizer],
    losses: Callable[[int], Tensor],
    seconds: float,
    steps: float = float("inf"),
) -> None:
    """Steps down the first of each step's `losses`, at a rate that falls to nothing at the end."""
    groups = [(group, group["lr"]) for it in optimisers for group in it.param_groups]
    # This compiles, which is not counted.
    losses(0)[0].backward()
    started, step, reports, recent = time.monotonic(), 0, 0, []
    while (done := max((time.monotonic() - started) / seconds, step / steps)) < 1:
        step += 1
        for group, top_rate in groups:
            group["lr"] = top_rate * min(1, step / WARM_UP_STEPS) * (1 - done)
        for optimiser in optimisers:
            optimiser.zero_grad()
        measured = losses(step)
        measured[0].backward()
        for optimiser in optimisers:
            optimiser.step()
        recent.append(measured.detach())
        if done * REPORTS >= reports + 1:
            print(f"step {step}: {summary(recent)}", flush=True)
            reports, recent = reports + 1, []
    print(f"{step} steps in {time.monotonic() - started:.0f} s", flush=True)


def summary(losses: list[Tensor]) -> str:
    _, value, moves = torch.stack(losses).mean(0).tolist()
    return f"value {value:.5f}, moves {moves:.4f}"
