"""Rules and skills, and the moments at which the referee calls them.

A variant's rules hear every hook, in the variant's order. A skill hears them afterwards: those of the
match as a whole, and those that concern its owner. A rule object holds only settings: what it must remember goes in
`game.remember`, because a paused play is run again from its start.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final

from mypy_extensions import mypyc_attr

from housebowl.core.checks import Moment, Test
from housebowl.core.errors import RefusedError, RulesError
from housebowl.core.events import Roll
from housebowl.core.moments import (
    Aim,
    Arrival,
    Assist,
    Block,
    Call,
    Catch,
    Demand,
    Drift,
    Exit,
    Harm,
    Lift,
    Menu,
    Pace,
    Push,
    Scatter,
    Step,
    Support,
    Throw,
)
from housebowl.core.names import title
from housebowl.core.players import Player, Team
from housebowl.core.questions import NO, Question, Topic
from housebowl.core.scenes import Scene

if TYPE_CHECKING:
    from housebowl.core.game import Game
    from housebowl.core.ruleset import Ruleset


@mypyc_attr(allow_interpreted_subclasses=True)
class Rule:
    """A named part of a variant. Override the hooks that it needs."""

    name: ClassVar[str] = ""
    # Not the docstring, which compiling drops.
    summary: ClassVar[str] = ""
    # The named step that it provides, if any. A variant has exactly one rule for each step.
    step: ClassVar[str] = ""
    # Orders that are never options, such as conceding. See `refuse_call` and `perform_call`.
    calls: ClassVar[tuple[str, ...]] = ()
    # Questions of its own, besides any under its name, that an order may answer ahead (N33).
    asks: ClassVar[tuple[str, ...]] = ()
    # The options that it adds to a turn or an action, each with the action that it implies in a log, if any.
    deeds: ClassVar[dict[str, str]] = {}
    # Keys of `game.remember` that a log's State tag may set (N21).
    remembers: ClassVar[tuple[str, ...]] = ()
    # Those of them that hold a D8 direction, which a log may number by the boxed template.
    directions: ClassVar[tuple[str, ...]] = ()
    # The marks that it puts on players. A posed player may have them in `state=`.
    marks: ClassVar[tuple[str, ...]] = ()
    # Those of its marks that a player loses as he leaves the pitch.
    pitch_marks: ClassVar[tuple[str, ...]] = ()
    # Tags of its own in a posed position, each with the fields that only `owner=` may see unless it has `open=yes`.
    tags: ClassVar[dict[str, tuple[str, ...]]] = {}

    def check(self, rules: Ruleset) -> RulesError | list[RulesError] | None:
        """Why the rule cannot be played in this variant, with these options."""
        return None

    def refuse_call(self, game: Game, call: str, argument: str) -> RefusedError | None:
        """Why a call cannot be made now, or why a deed of the turn is not on offer. Changes nothing."""
        return None

    def perform_call(self, game: Game, call: str, argument: str) -> None:
        """Carries out a call. The question that was waiting is then asked afresh."""

    def perform(self, game: Game, deed: str, argument: str) -> None:
        """Carries out an option `deed:argument` that the rule has offered."""

    def pose_tag(self, game: Game, key: str, fields: dict[str, str]) -> None:
        """Takes up one of its `tags`, once the players and the ball are posed. Raises RefusedError if it is wrong."""

    # The match as a whole. A skill hears these once, if anyone in the match has it.

    def on_match_start(self, game: Game) -> None:
        """Before the toss. A posed position skips it."""

    def on_match_end(self, game: Game) -> None:
        """The result is known."""

    def on_rerolls_renewed(self, game: Game, team: Team) -> None:
        """At the start of a half, or whenever else a team's re-rolls have been reset."""

    def on_counting_rerolls(self, game: Game, team: Team, locked: list[str]) -> None:
        """Add a name for each of its re-rolls that the team cannot use now. Change nothing else."""

    def on_team_reroll(self, game: Game, team: Team) -> None:
        """It has spent one."""

    def on_weather_rolled(self, game: Game) -> None:
        """The weather table has given `game.weather`."""

    def on_set_up_start(self, game: Game, team: Team) -> None:
        """It is about to set up. What a rule schedules here comes first."""

    def on_limiting_set_up(self, game: Game, player: Player, menu: Menu) -> None:
        """Only take away from the squares where he may be set up."""

    def on_drive_start(self, game: Game) -> None:
        """All have set up, or a position has been posed."""

    def on_kick(self, game: Game, kickers: Team, drift: Drift) -> None:
        """The deviation is rolled, and the ball has not moved."""

    def on_kick_in_air(self, game: Game, receivers: Team) -> None:
        """Before the kick-off table."""

    def on_fame_roll(self, game: Game, team: Team, roll: Roll) -> None:
        """A kick-off event counts the team's FAME."""

    def on_turn_start(self, game: Game, team: Team) -> None:
        """The marker has moved, and nobody has acted."""

    def on_turn_options(self, game: Game, team: Team, options: list[str]) -> None:
        """Only change the options of what the coach does next."""

    def on_limiting_turn(self, game: Game, team: Team, menu: Menu) -> None:
        """Only take away from those options, once all are known."""

    def on_action_declared(self, game: Game, player: Player) -> None:
        """Before he rolls anything. Set `game.action_lost` to end the action there."""

    def on_left_square(self, game: Game, step: Step) -> None:
        """After the step's own rolls, and before any fall or pick-up. Also after a follow-up."""

    def on_entered(self, game: Game, arrival: Arrival) -> None:
        """By any means, and after any follow-up. No armour is yet rolled, and the ball is not yet picked up."""

    def on_settled(self, game: Game, player: Player) -> None:
        """He has entered a square, and is still there after all the armour rolls, the pick-up and the bounce."""

    def on_leaving_pitch(self, game: Game, leaving: Exit) -> None:
        """He has not yet left."""

    def on_assists_counted(self, game: Game, support: Support) -> None:
        """Only change who helps."""

    def on_touch(self, game: Game, player: Player) -> None:
        """He tries to pick up or catch the ball, or has intercepted it."""

    def on_scatter(self, game: Game, scatter: Scatter) -> None:
        """Only change the scatter."""

    def on_ball_stopping(self, game: Game) -> None:
        """It has bounced to an empty square. To have it bounce on, put it there as `Flight.DROPPED`."""

    def on_ball_thrown(self, game: Game, throw: Throw) -> None:
        """The range is known, and nobody has tried to intercept."""

    def on_pass_astray(self, game: Game, throw: Throw, square: int) -> None:
        """An inaccurate pass has scattered, and is about to come down on `square`. NOWHERE is off the pitch."""

    def on_empty_landing(self, game: Game, catch: Catch) -> None:
        """The ball is coming down from the air on an empty square. Set `catch.player` to let him try for it."""

    def on_score(self, game: Game, team: Team) -> None:
        """It has scored, and the drive is about to end."""

    def on_turn_end(self, game: Game, team: Team) -> None:
        """Turnover or not."""

    def on_special_turn_end(self, game: Game, team: Team) -> None:
        """As `on_turn_end`, for a turn that moves no marker."""

    def on_drive_end(self, game: Game) -> None:
        """Between two drives, while the players are still on the pitch."""

    def on_showing(self, game: Game, scene: Scene) -> None:
        """Only add to what `scene.viewer` is shown on the pitch. Bots and the path search ask at every step."""

    def on_noting(self, game: Game, viewer: Team | None, notes: list[str]) -> None:
        """Only add a sentence on each thing that is in force, for `viewer` to read. A spectator is None."""

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        """Only tell a bot what the rule's own options are worth, in touchdowns. Any other option is worth 0."""

    # A player's action.

    def on_declarable(self, game: Game, player: Player, actions: list[str]) -> None:
        """Only change the list of actions that he may declare."""

    def on_declaring(self, game: Game, player: Player, action: str, demands: list[Demand]) -> None:
        """Only add the tests that he must take first. Each one's skill is then told the result."""

    def on_waiving(self, game: Game, player: Player, demands: list[Demand]) -> None:
        """Only take away from those tests, once all are known."""

    def on_pace(self, game: Game, pace: Pace) -> None:
        """Only change the pace."""

    def on_step_options(self, game: Game, player: Player, options: list[str]) -> None:
        """Only change the options of what he does next."""

    def on_limiting_steps(self, game: Game, player: Player, menu: Menu) -> None:
        """Only take away from those options, once all are known."""

    def on_step_cost(self, game: Game, step: Step) -> None:
        """Only change `step.cost`, the movement that a step or a jump of his own takes."""

    def on_step_failed(self, game: Game, step: Step) -> None:
        """He is about to fall. Set `step.taken_back` to keep him standing where he was; his action ends."""

    def on_deed_done(self, game: Game, player: Player, deed: str) -> None:
        """His block, foul, throw, hand-off or other deed is over, with all that came of it. Turnover or not."""

    def on_opponent_leaving(self, game: Game, player: Player, step: Step) -> None:
        """An opponent is about to dodge or jump away from a square. Only change the step."""

    def on_action_closing(self, game: Game, player: Player) -> None:
        """He is about to part with what he holds, or else his action is ending and he has not yet scored."""

    def on_action_end(self, game: Game, player: Player) -> None:
        """After the ball has come to rest and any touchdown is given."""

    def on_touchdown(self, game: Game, player: Player) -> None:
        """He has scored."""

    # His rolls.

    def on_test(self, game: Game, test: Test) -> None:
        """He is about to roll. Only change the test: the path search and displays call this too."""

    def on_opponent_test(self, game: Game, player: Player, test: Test) -> None:
        """As `on_test`, for each opponent of the roller who is on the pitch."""

    def on_rerollable(self, game: Game, moment: Moment) -> None:
        """As `on_test`, for every roll of his that may be re-rolled, block dice included."""

    # Blocks, in order (C48).

    def on_block_start(self, game: Game, block: Block) -> None:
        """He has named his target, and not yet paid for the block."""

    def on_attacked(self, game: Game, block: Block) -> None:
        """He is the target."""

    def on_blocking(self, game: Game, block: Block) -> None:
        """He blocks. Only change the block."""

    def on_sizing_up(self, game: Game, block: Block) -> None:
        """He blocks, and both strengths are known but for assists."""

    def on_bracing(self, game: Game, block: Block) -> None:
        """He is the target, and the blow is about to land."""

    def on_assisting(self, game: Game, assist: Assist) -> None:
        """Only change the assist."""

    def on_die_chosen(self, game: Game, block: Block) -> None:
        """He blocks, and may still change the result."""

    def on_block_result(self, game: Game, player: Player, block: Block) -> None:
        """Nobody has moved. For the attacker, then the defender."""

    def on_block_falling(self, game: Game, player: Player, block: Block) -> None:
        """The block is about to knock him down."""

    def on_pushed(self, game: Game, push: Push) -> None:
        """He is about to be pushed, by the block or along a chain."""

    def on_pushing(self, game: Game, push: Push) -> None:
        """He is about to push his target."""

    def on_push_end(self, game: Game, block: Block) -> None:
        """His target has been pushed, or has not budged."""

    def on_followed(self, game: Game, block: Block) -> None:
        """He was pushed, and the attacker is about to decide whether to follow up."""

    def on_block_end(self, game: Game, block: Block) -> None:
        """His block is over, and the turn is not."""

    # Throws and catches.

    def on_reach(self, game: Game, aim: Aim) -> None:
        """Only add to where he may throw."""

    def on_aiming(self, game: Game, aim: Aim) -> None:
        """Only take away from where he may throw."""

    def on_throwing(self, game: Game, throw: Throw) -> None:
        """He has named the target of a throw or a hand-off."""

    def on_intercepted(self, game: Game, throw: Throw) -> None:
        """His throw has been intercepted. Clear `throw.interceptor` to let it go on."""

    def on_fumble(self, game: Game, throw: Throw, roll: Roll) -> None:
        """He has fumbled the ball. Set `throw.called_off` to let him keep it."""

    def on_lifting(self, game: Game, lift: Lift) -> None:
        """He is about to throw a team-mate."""

    def on_drifting(self, game: Game, drift: Drift) -> None:
        """He is in the air, and about to scatter."""

    def on_caught(self, game: Game, player: Player, catch: Catch) -> None:
        """He has caught or intercepted the ball."""

    # Fouls.

    def on_fouling(self, game: Game, player: Player, harm: Harm) -> None:
        """He fouls, and the assists are counted."""

    def on_foul_end(self, game: Game, harm: Harm) -> None:
        """He has fouled, and the referee has not yet looked at `harm.doubles`."""

    def on_sending_off(self, game: Game, call: Call) -> None:
        """He is about to be sent off."""

    # Harm, in order (C52).

    def on_harming(self, game: Game, harm: Harm) -> None:
        """He is `harm.by`, and armour is about to be rolled. Only change the harm."""

    def on_harmed(self, game: Game, harm: Harm) -> None:
        """His armour is about to be rolled. Only change the harm."""

    def on_harm_roll(self, game: Game, player: Player, harm: Harm, roll: Roll) -> None:
        """He is `harm.by`. The armour dice or the injury dice are down, and may be modified."""

    def on_injury_roll(self, game: Game, harm: Harm, roll: Roll) -> None:
        """His injury dice are down, and may be modified."""

    def on_injury_read(self, game: Game, harm: Harm, roll: Roll) -> None:
        """The table has given `harm.result`."""

    def on_harm_rolled(self, game: Game, player: Player, harm: Harm) -> None:
        """He is `harm.by`. The armour has held, or the injury is known. Set `harm.roll_again` to re-roll it."""

    def on_casualty_rolled(self, game: Game, harm: Harm) -> None:
        """His casualty roll is made, and nobody has treated him."""

    def on_injured(self, game: Game, harm: Harm) -> None:
        """The result is known, and may still be changed."""

    def on_recovery_failed(self, game: Game, harm: Harm) -> None:
        """He has failed a roll to heal by himself. Set `harm.roll_again` to re-roll it."""

    def on_hurt(self, game: Game, harm: Harm) -> None:
        """His injury has taken effect, whatever it was."""

    def on_laid_down(self, game: Game, player: Player) -> None:
        """He has been Placed Prone, with no armour roll."""

    def on_stunned(self, game: Game, player: Player) -> None:
        """He has been Stunned, by any means."""

    def on_casualty(self, game: Game, harm: Harm) -> None:
        """He suffered a casualty, even if it was then healed."""

    def on_casualty_caused(self, game: Game, player: Player, harm: Harm) -> None:
        """As `on_casualty`, for `harm.by`."""


HOOKS: Final = tuple(name for name in vars(Rule) if name.startswith("on_"))


def hears(rule: Rule, hook: str) -> bool:
    return any(hook in vars(kind) for kind in type(rule).__mro__ if kind is not Rule)


@mypyc_attr(allow_interpreted_subclasses=True)
class Skill(Rule):
    """A rule that a player owns."""

    category: ClassVar[str] = ""
    # Whether a Prone or Stunned owner can use it (SK3).
    works_when_down: ClassVar[bool] = False
    # Whether its `on_block_end` acts only after a first block that left the target standing. The odds rely on it.
    repeats_push: ClassVar[bool] = False
    also_called: ClassVar[tuple[str, ...]] = ()
    # Skills that nobody may have as well as this one.
    excludes: ClassVar[tuple[str, ...]] = ()

    def __init__(self) -> None:
        self.title = title(self.name).replace(" And ", " & ")
        self.topic = Topic(self.name, f"Does {{player}} use {self.title}?", "SK1", skill=self.name)
        self.who = Topic(
            self.name,
            f"Who uses {self.title}?",
            "SK1",
            {NO: "Nobody"},
            f"{{answer}} cannot use {self.title} here",
            skill=self.name,
        )

    # The referee calls these back, for a skill that has put itself into a moment.

    def tested(self, game: Game, player: Player, passed: bool) -> None:
        """He has taken the test that it demanded when he declared his action."""

    def react(self, game: Game, player: Player, step: Step) -> None:
        """He has used his reaction on a dodge, which is now settled."""

    def contest(self, game: Game, demand: Demand) -> bool:
        """Rolls for a hold that it made `contested`. True if the mover gets away."""
        raise NotImplementedError

    def strike(self, game: Game, block: Block) -> None:
        """It is `block.instead`."""
