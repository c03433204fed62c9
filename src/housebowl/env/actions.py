"""A fixed list of actions for a variant, and how any question's options are spelt with them.

An option is split at its colons and commas, and each part is one action: a square, a player or a word.
"""

import zlib
from typing import Final, final

from housebowl.core.dice import BLOCK_RESULTS
from housebowl.core.game import Game
from housebowl.core.players import Team

SPARE_WORDS: Final = 64
DONE: Final = ""  # ends an option that another one continues
MORE: Final = "..."  # leads to the words for which no spare action was left
_COMMON_WORDS = """
    yes no stop end move block blitz pass handoff foul throw team up down left right
    action step setup setup-square kick touchback receive reroll push follow die intercept free-move free-step
    inducement
"""
_NUMBERS = 17
_RECRUITS = 8  # who may join a full squad during a match
_SPELLINGS_KEPT: Final = 20_000
_UNLISTED: Final = -1


@final
class Vocabulary:
    """The actions are the squares in reading order, then the players, then the words, then spares for other words."""

    def __init__(self, game: Game) -> None:
        rules, board = game.rules, game.board
        self.squares = {name: (board.y(at) - 1) * board.width + board.x(at) - 1 for name, at in board.squares.items()}
        squads = [len(team.sheet.players) for team in game.teams]
        self.squad_size = max(rules.values.team_building.most_players, *squads) + _RECRUITS
        self.first_player = board.width * board.height
        self.first_word = self.first_player + self.squad_size * len(game.teams)
        words = [DONE, MORE, *_COMMON_WORDS.split(), *BLOCK_RESULTS, *map(str, range(_NUMBERS))]
        words += [*rules.deeds, *rules.skills, *rules.values.inducements, *rules.values.staff]
        words += [*(seat.name for seat in rules.seats), *rules.tables["casualty"].rows.values()]
        words += [_team_word(place) for place in range(len(game.teams))]
        self.words = {word: index for index, word in enumerate(dict.fromkeys(words))}
        self.word_count = len(self.words) + SPARE_WORDS
        self.size = self.first_word + self.word_count

    def word(self, word: str) -> int:
        """Its place among the words. One that is not listed always has the same spare, which others may share."""
        index = self.words.get(word)
        return len(self.words) + zlib.crc32(word.encode(errors="replace")) % SPARE_WORDS if index is None else index

    def slots(self, game: Game, viewer: Team) -> dict[str, int]:
        """Each player's place among the players, with the viewer's own first."""
        return {
            player.id: place * self.squad_size + index
            for place, team in enumerate(teams_from(game, viewer))
            for index, player in enumerate(game.squad(team)[: self.squad_size])
        }


def _team_word(place: int) -> str:
    return f"team+{place}"


def teams_from(game: Game, viewer: Team) -> list[Team]:
    return game.teams[viewer.index :] + game.teams[: viewer.index]


@final
class Spelling:
    """An option's parts, and the action of each. A part that has none of its own has -1."""

    def __init__(self, option: str, known: dict[str, int]) -> None:
        self.option = option
        # The option itself comes last, to tell apart two that differ only in their punctuation.
        self.parts = [*option.replace(",", ":").split(":"), DONE, "=" + option]
        self.actions = [known.get(part, _UNLISTED) for part in self.parts]


@final
class Menu:
    """The actions that are open at one step, which chooses the part at `depth`."""

    def __init__(self, vocabulary: Vocabulary, spellings: list[Spelling], depth: int) -> None:
        while len(spellings) > 1 and _agree(spellings, depth):
            depth += 1
        self.spellings = spellings
        self._vocabulary = vocabulary
        self._depth = depth
        self._more = vocabulary.first_word + vocabulary.words[MORE]
        self._actions = [spelling.actions[depth] for spelling in spellings]
        if _UNLISTED in self._actions:
            self._lend_spares()
        self.mask = mask = bytearray(vocabulary.size)
        for action in self._actions:
            mask[action] = 1

    def _lend_spares(self) -> None:
        """Each unlisted word has its own spare action if that is free, or else the first that is."""
        vocabulary = self._vocabulary
        free = list(range(vocabulary.size - SPARE_WORDS, vocabulary.size))
        lent: dict[str, int] = {}
        for index, spelling in enumerate(self.spellings):
            part = spelling.parts[self._depth]
            if self._actions[index] == _UNLISTED:
                if part not in lent and free:
                    own = vocabulary.first_word + vocabulary.word(part)
                    lent[part] = free.pop(free.index(own) if own in free else 0)
                self._actions[index] = lent.get(part, self._more)

    def options_after(self, action: int) -> list[Spelling]:
        """Empty if the action is not open."""
        actions = self._actions
        return [self.spellings[index] for index in range(len(actions)) if actions[index] == action]

    def narrowed(self, action: int, spellings: list[Spelling]) -> "Menu":
        return Menu(self._vocabulary, spellings, self._depth + int(action != self._more))

    def parts(self) -> dict[int, str]:
        pairs = zip(self._actions, self.spellings, strict=True)
        return {action: MORE if action == self._more else each.parts[self._depth] for action, each in pairs}

    def action_for(self, option: str) -> int | None:
        options = [spelling.option for spelling in self.spellings]
        return self._actions[options.index(option)] if option in options else None


def _agree(spellings: list[Spelling], depth: int) -> bool:
    """Whether all have the same part here, so that there is nothing to choose."""
    part = spellings[0].parts[depth]
    return spellings[-1].parts[depth] == part and all(each.parts[depth] == part for each in spellings)


@final
class Speller:
    """Makes menus for one coach, while the players have these slots."""

    def __init__(self, vocabulary: Vocabulary, slots: dict[str, int], keys: list[str]) -> None:
        self.slots = slots
        self._vocabulary = vocabulary
        known = {word: vocabulary.first_word + index for word, index in vocabulary.words.items() if word != MORE}
        for place, key in enumerate(keys):
            known[key] = known.pop(_team_word(place))
        players = {name: vocabulary.first_player + slot for name, slot in slots.items()}
        self._known = known | players | vocabulary.squares
        self._spellings: dict[str, Spelling] = {}

    def first_menu(self, options: tuple[str, ...]) -> Menu:
        kept = self._spellings
        if len(kept) > _SPELLINGS_KEPT:
            kept.clear()
        spellings = []
        for option in options:
            spelling = kept.get(option)
            if spelling is None:
                spelling = kept[option] = Spelling(option, self._known)
            spellings.append(spelling)
        return Menu(self._vocabulary, spellings, 0)
