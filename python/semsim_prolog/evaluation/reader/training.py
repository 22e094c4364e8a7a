"""One pass of the reader over its examples. Only this and network.py need PyTorch."""

from __future__ import annotations

import json
import random
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file, save

from semsim_prolog.axioms.inference_model.conversion import CONFIG, TOKENIZER, WEIGHTS
from semsim_prolog.axioms.inference_model.pairing import Pairing
from semsim_prolog.evaluation.inference.readers import ENTAILMENT, NOT_ENTAILMENT, Item
from semsim_prolog.evaluation.reader.network import AdaptedNetwork
from semsim_prolog.runtime.chunks import chunked

_BATCH, _RATE, _WARMING = 24, 5e-4, 0.05
_WINDOW = 512
# Labels are sometimes wrong, and a model that is never sure ranks its doubts better.
_DOUBT = 0.03
_TOKENS_AT_ONCE, _MOST_PADDING = 1000, 1.15


class Example(NamedTuple):
    """`allowed` says of each of the model's answers whether the label admits it."""

    ids: list[int]
    allowed: list[bool]


def train(
    items: Sequence[Item], published: Path, target: Path, tell: Callable[[str], None]
) -> None:
    """Write to `target` an adapter for the model in the folder `published`."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)  # tiny numbers are slow
    config = json.loads((published / CONFIG).read_bytes())
    network = AdaptedNetwork(load_file(published / WEIGHTS), config)
    answers = [config["id2label"][str(at)] for at in range(3)]
    batches = _batches(items, Pairing(published / TOKENIZER, _WINDOW), answers)
    optimiser = torch.optim.AdamW(network.trained.values(), _RATE, (0.9, 0.98), weight_decay=0)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda at: min((at + 1) / (_WARMING * len(batches)), 1 - at / len(batches))
    )
    started, losses = time.monotonic(), []
    for step, batch in enumerate(batches, 1):
        for part in _of_like_length(batch):
            loss = _loss(network, part, answers.index(ENTAILMENT))
            (loss / len(batch)).backward()
            losses += [loss.item() / len(part)] * len(part)
        torch.nn.utils.clip_grad_norm_(network.trained.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if step % 25 == 0:
            mean, minutes = sum(losses) / len(losses), (time.monotonic() - started) / 60
            tell(f"Step {step} of {len(batches)}: loss {mean:.3f}, {minutes:.1f} minutes.")
            losses = []
    target.write_bytes(save(network.adapter()))


def _batches(items: Sequence[Item], pairing: Pairing, answers: list[str]) -> list[list[Example]]:
    """Shuffled in twos, so that a claim and its edit are mostly learned in one step."""
    examples = [
        Example(reading.ids, [_admits(item.label, answer) for answer in answers])
        for item in items
        for reading in pairing.readings(item.premise, item.hypothesis)[:1]
    ]
    twos = list(chunked(examples, 2))
    random.Random(0).shuffle(twos)
    return [[each for two in group for each in two] for group in chunked(twos, _BATCH // 2)]


def _admits(label: str, answer: str) -> bool:
    return answer != ENTAILMENT if label == NOT_ENTAILMENT else answer == label


def _of_like_length(batch: Sequence[Example]) -> Iterator[list[Example]]:
    part: list[Example] = []
    for each in sorted(batch, key=lambda each: len(each.ids)):
        size = len(each.ids)
        if part and (size * len(part) > _TOKENS_AT_ONCE or size > _MOST_PADDING * len(part[0].ids)):
            yield part
            part = []
        part.append(each)
    yield part


def _loss(network: AdaptedNetwork, part: Sequence[Example], entailment: int) -> torch.Tensor:
    ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(e.ids) for e in part], batch_first=True)
    chances = network.logits(ids).log_softmax(-1)
    allowed = torch.tensor([each.allowed for each in part])
    # A doubted "entailed" may be either other answer, and any other label may be "entailed".
    doubted = (torch.arange(3) == entailment) != allowed[:, [entailment]]
    right, wrong = (chances.masked_fill(~each, -1e4).logsumexp(-1) for each in (allowed, doubted))
    return -((1 - _DOUBT) * right + _DOUBT * wrong).sum()
