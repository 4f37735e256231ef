"""Trains a small network on exact labels, and plots how its grade grows. It needs matplotlib.

python3 examples/learning_curve.py curve.png
"""

import sys

import matplotlib.pyplot as plt
import numpy as np
from fourfold import connect4
from numpy.typing import NDArray

POSITIONS, EPOCHS, HIDDEN, BATCH, RATE = 20_000, 20, 256, 64, 0.3
Floats = NDArray[np.float64]


def features(position: connect4.Position) -> Floats:
    return position.to_array("pettingzoo").ravel().astype(np.float64)


class Network:
    """One hidden layer, and a preference for each column."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.first, self.second = rng.normal(0, 0.1, (84, HIDDEN)), rng.normal(0, 0.1, (HIDDEN, 7))

    def __call__(self, position: connect4.Position) -> int:
        preferences = np.maximum(features(position) @ self.first, 0) @ self.second
        return max(position.legal_actions, key=lambda action: preferences[action])

    def learn(self, boards: Floats, optimal: NDArray[np.bool_]) -> None:
        """One step down the cross-entropy with an even choice among the best moves."""
        hidden = np.maximum(boards @ self.first, 0)
        odds = np.exp(hidden @ self.second)
        error = (odds / odds.sum(1, keepdims=True) - optimal / optimal.sum(1, keepdims=True)) / len(boards)
        self.first -= RATE * boards.T @ ((error @ self.second.T) * (hidden > 0))
        self.second -= RATE * hidden.T @ error


def main(picture: str = "curve.png") -> None:
    test, rng = connect4.benchmark(), np.random.default_rng(1)
    positions = connect4.sample(POSITIONS, seed=1, exclude=test)
    boards, optimal = np.array([features(position) for position in positions]), connect4.label(positions).optimal
    network = Network(rng)
    grades = [connect4.grade(network, positions=test)]
    for _ in range(EPOCHS):
        for rows in np.array_split(rng.permutation(len(boards)), len(boards) // BATCH):
            network.learn(boards[rows], optimal[rows])
        grades.append(connect4.grade(network, positions=test))
    print(grades[-1])

    best, epochs = np.array([grade.overall.best for grade in grades]), range(EPOCHS + 1)
    value, low, high, random = 100 * best.T
    plt.plot(epochs, value, label="the network, with its 95% interval")
    plt.fill_between(epochs, low, high, alpha=0.2)
    plt.plot(epochs, random, "--", color="grey", label="random moves")
    plt.gca().set(xlabel="epochs", ylabel="best moves (%)", xticks=epochs[::5])
    plt.legend()
    plt.savefig(picture)


if __name__ == "__main__":
    main(*sys.argv[1:])
