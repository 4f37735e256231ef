"""Trains a small network on exact labels, and plots how its grade grows. It needs matplotlib.

python3 examples/learning_curve.py curve.png
"""

import sys

import matplotlib.pyplot as plt
import numpy as np
from fourfold import connect4
from numpy.typing import NDArray

POSITIONS = 20_000
EPOCHS = 20
BATCH_SIZE = 64
LEARNING_RATE = 0.3

COLUMNS = 7
INPUTS = 6 * COLUMNS * 2
HIDDEN_UNITS = 256

Floats = NDArray[np.float64]


def features(position: connect4.Position) -> Floats:
    return position.to_array("pettingzoo").ravel().astype(np.float64)


class Network:
    """One hidden layer, and a preference for each column."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.first = rng.normal(0, 0.1, (INPUTS, HIDDEN_UNITS))
        self.second = rng.normal(0, 0.1, (HIDDEN_UNITS, COLUMNS))

    def __call__(self, position: connect4.Position) -> int:
        preferences = np.maximum(features(position) @ self.first, 0) @ self.second
        return max(position.legal_actions, key=lambda action: preferences[action])

    def learn(self, boards: Floats, optimal: NDArray[np.bool_]) -> None:
        """One step down the cross-entropy with an even choice among the best moves."""
        hidden = np.maximum(boards @ self.first, 0)
        odds = np.exp(hidden @ self.second)
        predicted = odds / odds.sum(1, keepdims=True)
        target = optimal / optimal.sum(1, keepdims=True)

        error = (predicted - target) / len(boards)
        self.first -= LEARNING_RATE * boards.T @ ((error @ self.second.T) * (hidden > 0))
        self.second -= LEARNING_RATE * hidden.T @ error


def train() -> list[connect4.Grade[connect4.Position]]:
    """Returns the network's grade before training, and after each epoch."""
    positions = connect4.sample(POSITIONS, seed=1, exclude=connect4.benchmark())
    boards = np.array([features(position) for position in positions])
    optimal = connect4.label(positions).optimal

    rng = np.random.default_rng(1)
    network = Network(rng)
    grades = [connect4.grade(network)]
    for _ in range(EPOCHS):
        for rows in np.array_split(rng.permutation(len(boards)), len(boards) // BATCH_SIZE):
            network.learn(boards[rows], optimal[rows])
        grades.append(connect4.grade(network))
    return grades


def plot(grades: list[connect4.Grade[connect4.Position]], picture: str) -> None:
    shares = [grade.overall.best for grade in grades]
    epochs = range(len(grades))
    plt.plot(epochs, [100 * share.value for share in shares], label="the network, with its 95% interval")
    plt.fill_between(epochs, [100 * share.low for share in shares], [100 * share.high for share in shares], alpha=0.2)
    plt.plot(epochs, [100 * share.random for share in shares], "--", color="grey", label="random moves")

    plt.gca().set(xlabel="epochs", ylabel="best moves (%)", xticks=epochs[::5])
    plt.legend()
    plt.savefig(picture)


def main(picture: str = "curve.png") -> None:
    grades = train()
    print(grades[-1])
    plot(grades, picture)


if __name__ == "__main__":
    main(*sys.argv[1:])
