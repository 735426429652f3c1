"""Train the network that reads one cell, and write `src/weights.bin`.

For each layer the file holds a scale and then a bias for each unit, as
little-endian 32-bit floats, and then each unit's weights as signed bytes.
"""

import argparse
from itertools import pairwise
from pathlib import Path

import numpy as np
from cells import (
    NOT_TEXT,
    PATCH_HEIGHT,
    PATCH_WIDTH,
    STEP,
    Examples,
    examples,
    font_cuts,
)
from fonts import Array, Random

SEED = 2077
CLASSES = NOT_TEXT + 1
# After the classes come the offset across, the offset down and the highlight.
SIZES = [PATCH_WIDTH * PATCH_HEIGHT, 320, 192, 128, CLASSES + 3]
BATCH = 512
SHEETS_A_ROUND = 500
# Drawing costs as much as learning, so a round also repeats the rounds before it.
ROUNDS_KEPT = 3
PEAK_RATE = 0.002
DECAY = 0.03
# Weights in 127 steps compress better than in 255, and read as well.
LARGEST_WEIGHT = 63


class Network:
    """Dense layers with rectifiers between them, trained by AdamW."""

    def __init__(self, rng: Random) -> None:
        self.weights: list[Array] = [
            rng.standard_normal(shape, np.float32) * (1 / shape[0]) ** 0.5
            for shape in pairwise(SIZES)
        ]
        self.biases: list[Array] = [np.zeros(size, np.float32) for size in SIZES[1:]]
        self.means = [np.zeros_like(part) for part in self.weights + self.biases]
        self.squares = [np.zeros_like(part) for part in self.weights + self.biases]

    def forward(self, patches: Array) -> list[Array]:
        """Return the values of every layer, from the input to the output."""
        values = [patches.astype(np.float32) * STEP]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            sums = values[-1] @ weights + biases
            is_last = weights is self.weights[-1]
            values.append(sums if is_last else np.maximum(sums, 0))
        return values

    def learn(self, batch: Examples, rate: float) -> None:
        """Take one step against the loss on a batch."""
        values = self.forward(batch.patches)
        error = _output_error(values[-1], batch)
        of_weights: list[Array] = []
        of_biases: list[Array] = []
        for layer in reversed(range(len(self.weights))):
            of_weights.insert(0, values[layer].T @ error)
            of_biases.insert(0, error.sum(axis=0))
            if layer > 0:
                error = (error @ self.weights[layer].T) * (values[layer] > 0)
        for part, slope, mean, square in zip(
            self.weights + self.biases,
            of_weights + of_biases,
            self.means,
            self.squares,
            strict=True,
        ):
            mean += 0.1 * (slope - mean)
            # The constant keeps a dead unit's squares out of the slow subnormal range.
            square += 0.01 * (slope * slope + 1e-12 - square)
            part *= 1 - rate * DECAY
            part -= rate * mean / np.sqrt(square)

    def packed(self) -> bytes:
        """Return the contents of the weights file."""
        parts = []
        for weights, biases in zip(self.weights, self.biases, strict=True):
            scales = np.abs(weights).max(axis=0) / LARGEST_WEIGHT
            steps = np.rint(weights / scales).astype(np.int8)
            parts += [scales.astype("<f4"), biases.astype("<f4"), steps.T]
        return b"".join(part.tobytes() for part in parts)


def _output_error(outputs: Array, batch: Examples) -> Array:
    """Differentiate cross-entropy for the classes and Huber's loss for the offsets."""
    error = np.empty_like(outputs)
    scores = outputs[:, :CLASSES]
    odds = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -30))
    error[:, :CLASSES] = odds / odds.sum(axis=1, keepdims=True)
    error[np.arange(len(outputs)), batch.classes] -= 1
    has_centre = (batch.classes != 0) & (batch.classes != NOT_TEXT)
    miss = outputs[:, CLASSES:-1] - batch.offsets
    error[:, CLASSES:-1] = np.clip(miss * 20, -2, 2) * has_centre[:, None]
    error[:, -1] = 1 / (1 + np.exp(-np.clip(outputs[:, -1], -30, 30))) - batch.inverted
    return error


def _draw_batch(pool: list[Examples], rng: Random) -> Examples:
    source = pool[rng.integers(len(pool))]
    chosen = rng.integers(len(source.classes), size=BATCH)
    return Examples(
        source.patches[chosen],
        source.classes[chosen],
        source.offsets[chosen],
        source.inverted[chosen],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50)
    default = Path(__file__).resolve().parents[1] / "src" / "weights.bin"
    parser.add_argument("--output", type=Path, default=default)
    arguments = parser.parse_args()

    rng = np.random.default_rng(SEED)
    cuts = font_cuts(rng)
    held_out = examples(cuts, 60, rng)
    network = Network(rng)
    pool: list[Examples] = []
    for done in range(arguments.rounds):
        pool = [examples(cuts, SHEETS_A_ROUND, rng), *pool][:ROUNDS_KEPT]
        steps = 2 * len(pool[0].classes) // BATCH
        for step in range(steps):
            progress = (done + step / steps) / arguments.rounds
            rate = PEAK_RATE * min(progress * 50, 1 - progress)
            network.learn(_draw_batch(pool, rng), rate)
        guesses = network.forward(held_out.patches)[-1][:, :CLASSES].argmax(axis=1)
        right = np.mean(guesses == held_out.classes)
        print(f"round {done + 1}: {right:.2%} of unseen cells right", flush=True)
    arguments.output.write_bytes(network.packed())


if __name__ == "__main__":
    main()
