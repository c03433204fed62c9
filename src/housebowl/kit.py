"""All that a league's own rule or skill is likely to need, in one import. docs/house-rules.md is its manual."""

from housebowl.core.agenda import play
from housebowl.core.board import NOWHERE, Board
from housebowl.core.checks import Moment, Test
from housebowl.core.dice import D3, D6, D8, D66, D68, TWO_D6, Dice
from housebowl.core.errors import RefusedError, RulesError
from housebowl.core.events import Roll
from housebowl.core.game import Game
from housebowl.core.hooks import Rule, Skill
from housebowl.core.moments import Aim, Arrival, Block, Catch, Harm, Pace, Push, Step, Throw
from housebowl.core.players import Player, State, Team
from housebowl.core.questions import NO, YES, Topic
from housebowl.core.ruleset import Ruleset
from housebowl.core.state import Span
from housebowl.core.steps import Clock, Interception, OutOfBounds, Referee, Restart, Scoring, Seating, TableResult
from housebowl.rules.ball import bounce, scatter, settle_ball
from housebowl.rules.injuries import fall, knock_down, place_prone, roll_armour, roll_injury, stun
from housebowl.rules.rerolls import agility_test, amended, attempt, gain_reroll, plain_test
from housebowl.rules.touchdowns import score
from housebowl.skills.categories import Agility, Extraordinary, General, Mutation, Passing, Strength
from housebowl.variants.plugins import load_rules, register
from housebowl.variants.settings import Needs, Square

__all__ = [
    "D3",
    "D6",
    "D8",
    "D66",
    "D68",
    "NO",
    "NOWHERE",
    "TWO_D6",
    "YES",
    "Agility",
    "Aim",
    "Arrival",
    "Block",
    "Board",
    "Catch",
    "Clock",
    "Dice",
    "Extraordinary",
    "Game",
    "General",
    "Harm",
    "Interception",
    "Moment",
    "Mutation",
    "Needs",
    "OutOfBounds",
    "Pace",
    "Passing",
    "Player",
    "Push",
    "Referee",
    "RefusedError",
    "Restart",
    "Roll",
    "Rule",
    "RulesError",
    "Ruleset",
    "Scoring",
    "Seating",
    "Skill",
    "Span",
    "Square",
    "State",
    "Step",
    "Strength",
    "TableResult",
    "Team",
    "Test",
    "Throw",
    "Topic",
    "agility_test",
    "amended",
    "attempt",
    "bounce",
    "fall",
    "gain_reroll",
    "knock_down",
    "load_rules",
    "place_prone",
    "plain_test",
    "play",
    "register",
    "roll_armour",
    "roll_injury",
    "scatter",
    "score",
    "settle_ball",
    "stun",
]
