"""Seeded games in the real environments. A weak player meets `full`, and every step is compared."""

import random

import kaggle_environments
import numpy as np
import pettingzoo
import pyspiel
import pytest
from fourfold import boxes, connect4

SEEDS = range(12)
RANDOM_OPENING = 4


class Players:
    """After a random opening, `full` has one side. It must end no worse than it ever stood."""

    def __init__(self, game, seed):
        self.game, self.side, self.random = game, seed % 2, random.Random(seed)
        self.full, self.weak = game.Opponent("full", seed=seed, time=None), game.Opponent("casual", seed=seed)
        self.moves, self.promised = 0, -1

    def action(self, position, *observation):
        self.moves += 1
        if self.moves <= RANDOM_OPENING:
            return self.random.choice(position.legal_actions)
        if position.to_move != self.side:
            return self.weak(*observation)
        self.promised = max(self.promised, np.sign(self.game.solve(position).score))
        return self.full(*observation)

    def check_end(self, position, rewards):
        assert position.finished
        assert list(rewards) == {0: [1, -1], 1: [-1, 1], None: [0, 0]}[position.winner]
        assert rewards[self.side] >= self.promised


@pytest.mark.parametrize("seed", SEEDS)
def test_pettingzoo(seed):
    env = pettingzoo.make("aec", "classic/connect_four_v3")
    position, players = connect4.Position(), Players(connect4, seed)
    env.reset(seed=seed)
    while not any(env.terminations.values()):
        observation = env.last()[0]
        assert {connect4.Position.from_pettingzoo(env.observe(agent)) for agent in env.agents} == {position}
        assert env.agent_selection == f"player_{position.to_move}"
        assert np.flatnonzero(observation["action_mask"]).tolist() == position.legal_actions
        assert np.array_equal(position.to_array("pettingzoo"), observation["observation"])
        action = players.action(position, observation)
        env.step(action)
        position = position.play_action(action)
    assert {connect4.Position.from_pettingzoo(env.observe(agent)) for agent in env.agents} == {position}
    players.check_end(position, [env.rewards[agent] for agent in env.agents])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("game", "name", "size"),
    [
        (connect4, "connect_four", "7x6"),
        (boxes, "dots_and_boxes", "2x2 boxes"),
        (boxes, "dots_and_boxes(num_rows=2,num_cols=3)", "3x2 boxes"),
        (boxes, "dots_and_boxes(num_rows=3,num_cols=3)", "3x3 boxes"),
    ],
)
def test_openspiel(game, name, size, seed):
    state, position, players = (
        pyspiel.load_game(name).new_initial_state(),
        game.Position(size=size),
        Players(game, seed),
    )
    while not state.is_terminal():
        assert game.Position.from_openspiel(state) == position
        assert (state.current_player(), state.legal_actions()) == (position.to_move, position.legal_actions)
        if game is connect4:
            assert game.Position.from_array(state.observation_tensor(0), "openspiel") == position
        action = players.action(position, state)
        state.apply_action(action)
        position = position.play_action(action)
    assert game.Position.from_openspiel(state) == position
    players.check_end(position, state.returns())


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("columns", "rows"), [(7, 6), (5, 4)])
def test_kaggle(columns, rows, seed):
    env = kaggle_environments.make("connectx", {"columns": columns, "rows": rows})
    position, players = connect4.Position(size=f"{columns}x{rows}"), Players(connect4, seed)
    while not env.done:
        mover = [agent.status for agent in env.state].index("ACTIVE")
        observation = {"board": env.state[0].observation.board, "mark": env.state[mover].observation.mark}
        assert connect4.Position.from_kaggle(observation, env.configuration) == position
        assert mover == position.to_move
        assert [column for column in range(columns) if observation["board"][column] == 0] == position.legal_actions
        action = players.action(position, observation, env.configuration)
        env.step([action, action])
        position = position.play_action(action)
    players.check_end(position, [agent.reward for agent in env.state])


def test_an_opponent_is_a_kaggle_agent_and_its_seed_repeats_the_game():
    def game(seed):
        env = kaggle_environments.make("connectx", debug=True)
        env.run([connect4.Opponent("beginner", seed=seed), connect4.Opponent("expert", seed=seed)])
        assert [agent.status for agent in env.state] == ["DONE", "DONE"]
        return env.state[0].observation.board

    assert game(1) == game(1) != game(2)
