"""What each number of an observation means, for one variant."""

from housebowl.core.dice import BLOCK_RESULTS
from housebowl.core.game import Game
from housebowl.core.players import State
from housebowl.env.actions import SPARE_WORDS, Vocabulary
from housebowl.rules.actions import ONCE_A_TURN
from housebowl.rules.rerolls import REROLL_USED

FEATURE_KINDS = 16
ONCE = (*ONCE_A_TURN, REROLL_USED)
# Set afresh in each observation.
POINTS = ("ball", "actor", "asked-about", "towards", "chosen")
FEATURE_PLANES = ("feature-own", "feature-stops", "feature-safety", "feature-good", "feature-bad")
MATCH_FEATURES = ("half", "my-turn", "special-turn", "ball-held", "ball-in-air", "moved", "normal-move", "extra-move")
TEAM_FEATURES = ("score", "turn", "rerolls", "fame", "active", "friend")


class Layout:
    def __init__(self, game: Game, vocabulary: Vocabulary) -> None:
        rules, teams = game.rules, range(len(game.teams))
        self.marks = list(dict.fromkeys(rules.marks))
        self.skills = list(rules.skills)
        self.staff = list(dict.fromkeys([*rules.values.staff, *rules.values.inducements]))
        self.weathers = list(rules.values.weather)
        self.columns = [
            *(f"team+{place}" for place in teams),
            *("friend", "opponent", "ma", "st", "ag", "av"),
            *(f"skill:{skill}" for skill in self.skills),
            *(state.value for state in State),
            *("acted", "tackle-zones", "rooted", "column", "row"),
            *(f"mark:{mark}" for mark in self.marks),
        ]
        self.planes = [
            *self.columns,
            *("friendly-zones", "opposing-zones", "pitch", "home", "goal"),
            *(f"zone:{zone}" for zone in game.board.zones),
            *POINTS,
            *FEATURE_PLANES,
            *(f"feature:{kind}" for kind in range(FEATURE_KINDS)),
        ]
        words = [*vocabulary.words, *(f"spare-{spare}" for spare in range(SPARE_WORDS))]
        self.features = [
            *MATCH_FEATURES,
            *(f"team+{place}:{name}" for place in teams for name in TEAM_FEATURES),
            *(f"used:{name}" for name in ONCE),
            *(f"team+{place}:{name}" for place in teams for name in self.staff),
            *(f"weather:{weather}" for weather in self.weathers),
            "after-failure",
            *(f"face:{face}" for face in BLOCK_RESULTS),
            *(f"{use}:{word}" for use in ("action", "question", "chosen") for word in words),
        ]
        # The table of players has these too, since one who is off the pitch has no square to carry them.
        self.table_columns = [*self.columns, "asked-about", "chosen"]
