"""A game behind PettingZoo's agent-environment cycle."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from bluffhouse.bots.pettingzoo.encoding import move_of, observe
from bluffhouse.records import Record
from bluffhouse.records.telling import tell
from bluffhouse.refusal import Refused
from bluffhouse.rules import Move, Options, View, new_game


class GameEnv(AECEnv):  # type: ignore[misc]
    """An episode is a whole game or, where the game never ends, one round. Rewards sum to zero.

    The environment makes chance's moves, and the challenges that leave a player no choice.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "bluffhouse_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        game: str,
        players: int,
        options: Options | None,
        render_mode: str | None,
        end_together: bool = False,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise Refused("bad_setup", f"`render_mode` is ansi or human, not {render_mode!r}.")
        self.render_mode = render_mode
        self._end_together = end_together
        self._start = self._game = new_game(game, players, options)
        self._moves: list[Move] = []
        self._chance = Random()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        sample = observe(self._start.view(0))
        self.action_spaces = {
            agent: spaces.Discrete(len(sample["action_mask"])) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                {
                    name: spaces.Box(0, 1, each.shape, each.dtype.type)
                    for name, each in sample.items()
                }
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    # In quotes, since Discrete takes no type before Gymnasium 1.2.2.
    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def view(self, agent: str) -> View:
        """What the agent may know, as a bot is given it."""
        return self._game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Mapping[str, object]:
        return observe(self.view(agent))

    def record(self) -> Record:
        """The episode so far, for `bluffhouse replay` and `bluffhouse review`."""
        game = self._game
        return Record(
            game=game.rules.name,
            players=game.players,
            options=dict(game.options),
            moves=tuple(self._moves),
        )

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance.seed(int(seed))
        self._game, self._moves = self._start, []
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._run_to_a_choice()

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise Refused("bad_move", f"{agent} is still in the game, and needs an action.")
        self._make(move_of(action, self.view(agent)))
        self._cumulative_rewards[agent] = 0
        self._run_to_a_choice()
        self._settle()
        self._deads_step_first()
        if self.render_mode == "human":
            self.render()

    def _make(self, move: Move) -> None:
        self._game = self._game.apply(move)
        self._moves.append(move)

    def _ended(self) -> bool:
        return self._game.over if self._game.has_an_end else bool(self._game.reveals)

    def _run_to_a_choice(self) -> None:
        while not self._ended():
            forced = self._game.forced_move()
            if self._game.to_move and not forced:
                self.agent_selection: str = self.possible_agents[self._game.to_move[0]]
                return
            self._make(forced or self._game.draw(self._chance.randrange))

    def _settle(self) -> None:
        """The others share the cost of a winner's 1, or the 1 that each loser of a round pays."""
        game, share = self._game, 1 / (self._game.players - 1)
        for agent in self.agents:
            seat = self.possible_agents.index(agent)
            leaves_early = not (game.playing[seat] or self._end_together)
            self.terminations[agent] = self._ended() or leaves_early
            if not self.terminations[agent]:
                self.rewards[agent] = 0.0
            elif game.has_an_end:
                self.rewards[agent] = 1.0 if seat == game.winner else -share
            else:
                lost = game.losses[seat]
                self.rewards[agent] = share * (sum(game.losses) - lost) - lost
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The episode so far in words, with all hands open."""
        text = "\n".join(tell(self.record()))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass


def env(
    game: str,
    players: int = 4,
    options: Options | None = None,
    render_mode: str | None = None,
    end_together: bool = False,
) -> AECEnv:
    """An environment for any game, set up as by `new_game`.

    With `end_together`, a player who is out is neither terminated nor paid until the game ends.
    """
    return OrderEnforcingWrapper(GameEnv(game, players, options, render_mode, end_together))
