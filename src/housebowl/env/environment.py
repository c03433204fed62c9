"""A match as a PettingZoo AEC environment."""

import operator
import random
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from housebowl.core.errors import HousebowlError, RulesError, suggestion
from housebowl.env import pictures
from housebowl.env.actions import Menu, Vocabulary
from housebowl.env.layout import Layout
from housebowl.env.observer import Observation, Observer
from housebowl.match.match import Match
from housebowl.teams.files import TeamSource
from housebowl.variants.shelf import VariantName, gather

_SEED_BITS = 48
_NO_MATCH = "there is no match yet; call reset() first"


class Environment(AECEnv):  # type: ignore[misc]
    """One agent for each team. The arguments are those of `Match`, and `render_mode`."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "housebowl_v0",
        "render_modes": ["ansi", "human", "rgb_array"],
        "render_fps": 10,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        variant: VariantName = "lrb6",
        teams: Sequence[TeamSource] | None = None,
        *,
        options: Mapping[str, object] | None = None,
        ask_all: bool = False,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        modes = self.metadata["render_modes"]
        if render_mode is not None and render_mode not in modes:
            raise RulesError(f"render_mode {render_mode}", "there is no such mode", suggestion(str(render_mode), modes))
        self.render_mode = render_mode
        name, files = gather(variant)
        self._terms: dict[str, Any] = {"variant": name, "teams": teams, "options": options, "files": files}
        self._terms["ask_all"] = ask_all
        self._seeds = random.Random()
        self._match: Match | None = None
        self._menu: Menu | None = None
        self._chosen: list[int] = []

        game = Match(seed=0, **self._terms)._game
        self._vocabulary = vocabulary = Vocabulary(game)
        layout = Layout(game, vocabulary)
        self.names = {"board": layout.planes, "players": layout.table_columns, "features": layout.features}
        rows = {"board": (game.board.height, game.board.width), "players": (vocabulary.squad_size * len(game.teams),)}
        self._shapes = {part: (*rows.get(part, ()), len(names)) for part, names in self.names.items()}
        self.possible_agents = [team.key for team in game.teams]
        self.agents: list[str] = []
        self.agent_selection = self.possible_agents[0]
        self._observers = {key: Observer(layout, vocabulary, game, key) for key in self.possible_agents}
        self.action_spaces: dict[str, Any] = {key: spaces.Discrete(vocabulary.size) for key in self.possible_agents}
        self.observation_spaces = {key: self._observation_space() for key in self.possible_agents}

    def _observation_space(self) -> spaces.Dict:
        parts = spaces.Dict({part: spaces.Box(0, 255, shape, np.uint8) for part, shape in self._shapes.items()})
        return spaces.Dict({"observation": parts, "action_mask": spaces.Box(0, 1, (self._vocabulary.size,), np.int8)})

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    @property
    def match(self) -> Match:
        """The match that is being played, with all its secrets. Read it or copy it, but answer only by `step`."""
        if self._match is None:
            raise HousebowlError(_NO_MATCH)
        return self._match

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """A seed fixes this match, and those of later resets that give none. `options` are ignored."""
        self._match = Match(seed=self._seeds.getrandbits(_SEED_BITS) if seed is None else seed, **self._terms)
        if seed is not None:
            self._seeds.seed(operator.index(seed))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {key: {} for key in self.agents}
        self._ask()

    def agent_iter(self, max_iter: int = 2**63) -> Iterable[str]:
        """PettingZoo's own would end at once, in silence, if `reset` were forgotten."""
        if self._match is None:
            raise HousebowlError(_NO_MATCH)
        agents: Iterable[str] = super().agent_iter(max_iter)
        return agents

    def _ask(self) -> None:
        self._chosen = []
        question = self.match.question
        if question is None:
            self._finish()
        else:
            self.agent_selection = question.team
            self._menu = self._observers[question.team].first_menu(self.match._game, question)

    def _finish(self) -> None:
        """The winners gain 1 each, and the others share the loss."""
        winners = self.match.winners
        losers = len(self.agents) - len(winners)
        for key in self.agents:
            self.rewards[key] = 1.0 if key in winners else -len(winners) / losers
            self.terminations[key] = True
        self._accumulate_rewards()
        self._menu = None
        self.agent_selection = self.agents[0]

    def observe(self, agent: str) -> Observation:
        game, observer = self.match._game, self._observers.get(agent)
        if observer is None:
            raise HousebowlError(f"there is no agent {agent}; {suggestion(str(agent), self.possible_agents)}")
        return observer.observe(game, self._menu if agent == self.agent_selection else None, self._chosen)

    def step(self, action: Any) -> None:
        """An action that the mask forbids raises a HousebowlError, and changes nothing."""
        match, menu = self.match, self._menu
        if menu is None:
            if action is not None or not self.agents:
                raise HousebowlError("the match is over; step(None) once for each agent, and then reset()")
            self._was_dead_step(None)
            return
        try:
            left = menu.options_after(operator.index(action))
        except TypeError:
            left = []
        if not left:
            raise HousebowlError(f"{action!r} is not an action that the mask of {self.agent_selection} allows")
        if len(left) > 1:
            self._chosen.append(int(action))
            self._menu = menu.narrowed(int(action), left)
            return
        match.answer(left[0].option)
        self._ask()
        if self.render_mode == "human":
            self.render()

    def legal_actions(self) -> dict[int, str]:
        """Each action that the mask allows now, with the square, player or word that it stands for."""
        return {} if self._menu is None else self._menu.parts()

    def action_for(self, option: str) -> int:
        """The next action on the way to one of the question's options, such as a bot's choice."""
        action = None if self._menu is None else self._menu.action_for(option)
        if action is None:
            raise HousebowlError(f"{option!r} is not an option now")
        return action

    def render(self) -> str | NDArray[np.uint8] | None:
        game = self.match._game
        if self.render_mode == "human":
            print(pictures.text(game))
        if self.render_mode == "ansi":
            return pictures.text(game)
        return pictures.pixels(game) if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        """There is no window or file to let go of."""
