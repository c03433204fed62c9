"""Why a route's chance may be only an estimate: something happens on the way that no test foretells."""

from collections.abc import Callable

from housebowl.core.agenda import play
from housebowl.core.game import Game
from housebowl.core.hooks import Rule, Skill
from housebowl.core.moments import Arrival
from housebowl.core.players import Player
from housebowl.paths.search import Trail
from housebowl.paths.survey import Survey, private_copy
from housebowl.rules.movement import dodge_test

_FOLLOWS = "on_left_square"
# How the referee calls each hook that may roll dice or move someone in the course of a move.
_CALLS: dict[str, Callable[[Rule, Game, Player], None]] = {
    "on_action_declared": lambda rule, game, player: rule.on_action_declared(game, player),
    "on_entered": lambda rule, game, player: rule.on_entered(game, Arrival(player, None)),
    "on_touch": lambda rule, game, player: rule.on_touch(game, player),
    "on_settled": lambda rule, game, player: rule.on_settled(game, player),
}


def _tried(survey: Survey, deed: Callable[[Game, Player], None]) -> Game:
    """A copy of the posed position, after something has been done in it. With no dice, it pauses at any roll."""

    def alone(game: Game) -> None:
        deed(game, game.players[survey.player.index])
        game.over = game.wound_up = True

    trial = private_copy(survey.game)
    trial.agenda = None
    trial.push(play(alone))
    trial.start()
    return trial


def _failure_stops_him(survey: Survey, skill: Skill, steps: bool) -> bool:
    """Only the skill knows what its failure brings, so this tries one."""
    trial = _tried(survey, lambda game, player: skill.tested(game, player, False))
    return not trial.mid_play and (trial.action_lost or (steps and trial.players[survey.player.index].immobile))


def _outline(game: Game) -> object:
    """What a route's later rolls rest on."""
    players = [(player.square, player.state, player.has_tackle_zones, player.immobile) for player in game.players]
    return (players, game.ball, game.turnover, game.action_lost, game.action_done, game.moved)


def _stirs(survey: Survey, rule: Rule, hook: str) -> bool:
    trial = _tried(survey, lambda game, player: _CALLS[hook](rule, game, player))
    return trial.mid_play or _outline(trial) != _outline(survey.game)


def _stirred(survey: Survey, trail: Trail) -> list[Rule]:
    """The rules that do something when he starts, or gets to a square. A feature speaks for its own square."""
    before = trail.before
    if before is None:
        hooks = ["on_action_declared"] if survey.declares else []
    else:
        hooks = [] if survey.featured(trail.square) else ["on_entered", "on_settled"]
        hooks += ["on_touch"] if trail.carrying != before.carrying else []
    pose = (trail.square, trail.moved, trail.carrying, None if before is None else before.carrying)
    if pose not in survey.stirred:  # Routes share their squares.
        survey.pose(trail.square, trail.moved, (before or trail).carrying)
        rules = [rule for hook in hooks for rule in survey.game.hearing(hook) if _stirs(survey, rule, hook)]
        survey.stirred[pose] = rules
    return survey.stirred[pose]


def _on_the_way(survey: Survey, trails: list[Trail]) -> list[Rule]:
    """What may move an opponent, and so change the rolls that follow."""
    game, player = survey.game, survey.player
    rules: list[Rule] = []
    picks_up_last = len(trails) > 1 and trails[-1].carrying != trails[-2].carrying
    for index in range(1, len(trails) if picks_up_last else len(trails) - 1):
        origin, trail = trails[index - 1].square, trails[index]
        survey.pose(trail.square, trail.moved, trails[index - 1].carrying)
        for other in game.around(origin):
            if other.opposes(player) and other.may_move:
                rules += other.hearing(_FOLLOWS)
        if survey.marked(origin):
            for reaction in dodge_test(game, player, origin, trail.square).reactions:
                if any(game.board.adjacent(reaction.owner.square, each.square) for each in trails[index:]):
                    rules.append(reaction.skill)
    return rules


def doubts(survey: Survey, trails: list[Trail]) -> tuple[str, ...]:
    """The skills, rules and kinds of feature that the chance does not fully count. `trails` starts where he stands."""
    steps = len(trails) > 1
    rules: list[Rule] = [skill for skill in survey.demanded_by if not _failure_stops_him(survey, skill, steps)]
    rules += survey.player.hearing("on_action_closing")
    if steps:
        rules += survey.game.rules.hearing(_FOLLOWS)
    rules += [rule for trail in trails for rule in _stirred(survey, trail)]
    entered = [feature for trail in trails[1:] for feature in survey.features.get(trail.square, ())]
    # A feature's safety is one figure for all that may come of it.
    kinds = [feature.kind for feature in entered if feature.safety < 1.0 or feature.leads_to]
    return tuple(dict.fromkeys([*(rule.name for rule in rules + _on_the_way(survey, trails)), *kinds]))
