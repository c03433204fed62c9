"""Why a route's chance may be only an estimate: something happens on the way that no test foretells."""

from housebowl.core.agenda import play
from housebowl.core.game import Game
from housebowl.core.hooks import Rule, Skill
from housebowl.paths.search import Trail
from housebowl.paths.survey import Survey, private_copy
from housebowl.rules.movement import dodge_test

_FOLLOWS = "on_left_square"


def _fail(game: Game, skill: str) -> None:
    assert game.actor is not None
    game.rules.skills[skill].tested(game, game.actor, False)
    game.over = game.wound_up = True


def _failure_stops_him(survey: Survey, skill: Skill, steps: bool) -> bool:
    """Only the skill knows what its failure brings, so this tries one."""
    trial = private_copy(survey.game)
    trial.agenda = None
    trial.push(play(_fail, skill.name))
    trial.start()
    return not trial.mid_play and (trial.action_lost or (steps and trial.players[survey.player.index].immobile))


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
    """The names of the skills and rules that the chance does not fully count. `trails` starts where he stands."""
    steps = len(trails) > 1
    rules: list[Rule] = [skill for skill in survey.demanded_by if not _failure_stops_him(survey, skill, steps)]
    rules += survey.player.hearing("on_action_closing")
    if steps:
        rules += survey.game.rules.hearing(_FOLLOWS)
    return tuple(dict.fromkeys(rule.name for rule in rules + _on_the_way(survey, trails)))
