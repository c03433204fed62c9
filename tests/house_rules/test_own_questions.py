"""A rule's own options come back from the log, even those that are also words of the base game."""

import pytest
from notation.posing import answer, clean, pose

from housebowl import Match
from housebowl.kit import Rule, Topic, register

WAGER = Topic("wager", "What is the wager?")


class Wager(Rule):
    name = "wager"
    word: str
    default: str

    def on_action_end(self, game, player):
        game.remember(self.name, game.ask(WAGER, player.team, ["other", self.word], self.default or None))


@pytest.mark.parametrize("default", ["", "other"])
@pytest.mark.parametrize("word", ["stop", "end", "yes", "no", "throw", "team"])
def test_an_answer_is_read_back_as_it_was_given(word, default):
    register(Wager)
    ours = f'rules.add = ["wager"]\nsettings.wager = {{ word = "{word}", default = "{default}" }}'
    match = Match.from_log(pose("F8", "P8", variant="lrb6+ours.toml"), files={"ours.toml": ours})
    answer(match, "move:red.1", "F7", "stop", word, "move:red.2", "B13")
    assert clean(match.log())._game.recall("wager") == word
