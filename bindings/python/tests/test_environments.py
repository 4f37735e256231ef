"""Seeded games in the real environments. A weak player meets `full`, and every step is compared."""

import importlib
import random

import kaggle_environments
import numpy as np
import pettingzoo
import pyspiel
import pytest
from fourfold import InputError, boxes, connect4
from open_spiel.python.algorithms.evaluate_bots import evaluate_bots

SEEDS = range(12)
RANDOM_OPENING = 4


class Players:
    """After a random opening, `full` has one side. It must end no worse than it ever stood."""

    def __init__(self, game, seed):
        self.game = game
        self.side = seed % 2
        self.random = random.Random(seed)
        self.full = game.Opponent("full", seed=seed, time=None)
        self.weak = game.Opponent("casual", seed=seed)
        self.moves = 0
        self.promised = -1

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
    position = connect4.Position()
    players = Players(connect4, seed)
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
    state = pyspiel.load_game(name).new_initial_state()
    position = game.Position(size=size)
    players = Players(game, seed)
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
    position = connect4.Position(size=f"{columns}x{rows}")
    players = Players(connect4, seed)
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


@pytest.mark.parametrize("actions", [[6, 0, 1, 0, 1, 0, 1, 0], [0, 1, 0, 1, 0, 1, 0]])
def test_pettingzoos_standard_loop_reads_the_end_of_a_game_for_both_agents(actions):
    env = pettingzoo.make("aec", "classic/connect_four_v3")
    positions = connect4.Record.from_actions(actions).positions
    env.reset()
    for step, _ in enumerate(env.agent_iter()):
        observation, _, is_over, _, _ = env.last()
        assert connect4.Position.from_pettingzoo(observation) == positions[min(step, len(actions))]
        env.step(None if is_over else actions[step])
    assert step == len(actions) + 1


@pytest.mark.parametrize("seed", SEEDS)
def test_openspiels_egocentric_tensor(seed):
    state = pyspiel.load_game("connect_four(egocentric_obs_tensor=True)").new_initial_state()
    position = connect4.Position()
    rng = random.Random(seed)
    while True:
        tensor = state.observation_tensor(position.to_move)
        assert connect4.Position.from_array(tensor, "openspiel-egocentric") == position
        assert position.to_array("openspiel-egocentric").ravel().tolist() == tensor
        if position.finished:
            break
        action = rng.choice(position.legal_actions)
        state.apply_action(action)
        position = position.play_action(action)


def test_an_openspiel_state_that_starts_with_lines_drawn():
    game = pyspiel.load_game("dots_and_boxes")
    opponent = boxes.Opponent("full")
    state = game.new_initial_state("110000110000")
    while not state.is_terminal():
        assert boxes.Position.from_openspiel(state).legal_actions == state.legal_actions()
        state.apply_action(opponent(state))
    assert state.returns() == {0: [1, -1], 1: [-1, 1], None: [0, 0]}[boxes.Position.from_openspiel(state).winner]
    with pytest.raises(InputError, match="no owner"):
        boxes.Position.from_openspiel(game.new_initial_state("101000110000"))


@pytest.mark.parametrize(("game", "name"), [(connect4, "connect_four"), (boxes, "dots_and_boxes")])
def test_kaggles_proxy_states_and_openspiels_bot_loop(game, name):
    importlib.import_module(f"kaggle_environments.envs.open_spiel_env.games.{name}.{name}_proxy")
    for state in (pyspiel.load_game(each).new_initial_state() for each in (name, f"{name}_proxy")):
        bots = [game.Opponent("full", time=None, threads=2), game.Opponent("beginner", seed=np.int64(1))]
        assert evaluate_bots(state, bots, np.random.default_rng(1)) == [1, -1]
        assert game.Position.from_openspiel(state).winner == 0
