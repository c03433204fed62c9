"""How deep plays a turn: steady's routine, with auditions for the blitz, the ball and the free players' shape."""

from functools import partial
from typing import Final

from housebowl.bots.auditions import Auditions
from housebowl.bots.blitzes import blitzes
from housebowl.bots.blocks import assists, blocks
from housebowl.bots.cages import ball_lines
from housebowl.bots.carrying import ball_plays, guard_ball, touchdown
from housebowl.bots.fouls import fouls, keep_fouler_back
from housebowl.bots.lines import Following, Line
from housebowl.bots.moves import get_up_anyway, stand_up, ventures
from housebowl.bots.outlook import Outlook
from housebowl.bots.plans import Plan
from housebowl.bots.pressing import Pressing
from housebowl.bots.routine import ANY, FAIR, SOUND, SURE, Stage, allowed
from housebowl.bots.shapes import shapes
from housebowl.bots.stalling import stall
from housebowl.core.players import Player

_NERVE: Final = 0.7  # the share of steady's fear of a turnover that he has
# The lines that are brought to each kind of audition, and its share of the effort that is left.
_BLITZES, _BLITZ_SHARE = 6, 0.3
_RUNS, _RUN_SHARE = 10, 0.65
_SHAPES, _SHAPE_SHARE = 16, 0.8
_EASY: Final = 0.85
_AGILE: Final = 0.6
_SLIPS_AWAY: Final = 0.93


class Tactics:
    """He serves for one turn."""

    def __init__(self, auditions: Auditions) -> None:
        self._auditions = auditions
        self._following: Following | None = None
        self._stages: list[Stage] = []
        self._ball_is_played = False
        self.start_again()

    def start_again(self) -> None:
        self._auditions.staying = []
        self._ball_is_played = False
        self._stages = [
            Stage(self._score, SURE),
            Stage(stand_up, ANY),
            Stage(self._easy_pick_up, ANY),
            Stage(_fall_back, ANY),
            Stage(partial(self._blitz, SOUND), ANY),
            Stage(_fight, SOUND),
            Stage(partial(self._blitz, SOUND), ANY),
            Stage(_fight, SOUND),
            Stage(guard_ball, ANY),
            Stage(partial(self._play_ball, FAIR), ANY),
            Stage(partial(self._blitz, FAIR), ANY),
            Stage(_slip_away, ANY),
            Stage(keep_fouler_back, ANY),
            Stage(self._take_shape, ANY),
            Stage(_fight, SOUND),
            Stage(partial(self._blitz, ANY), ANY),
            Stage(partial(self._play_ball, ANY), ANY),
            Stage(blocks, FAIR),
            Stage(self._take_shape, ANY),
            Stage(_dodge, ANY),
            Stage(get_up_anyway, ANY),
            Stage(ventures, ANY),
            Stage(fouls, ANY),
        ]

    def next_plan(self, look: Outlook) -> Plan | None:
        if self._following and (plan := self._following.next_plan()):
            return plan
        look.stake *= _NERVE
        while look.ready and self._stages:
            plans = allowed(look, self._stages[0].plans(look))
            if _is_time(look, plans, self._stages[0].chance):
                return plans[0]
            del self._stages[0]
        return None

    def _choose(self, look: Outlook, lines: list[Line], share: float) -> list[Plan]:
        """Starts on the best line."""
        line = self._auditions.best(lines, share)
        look.rested += line.staying
        self._auditions.staying += line.staying
        self._following = Following(look.game, line)
        plan = self._following.next_plan()
        return [plan] if plan else []

    def _score(self, look: Outlook) -> list[Plan]:
        plans = touchdown(look)
        waiting = stall(look, look.ours) if plans and look.ours else None
        return [waiting] if waiting and not self._auditions.ends_the_match(plans[0]) else plans

    def _blitz(self, least: float, look: Outlook) -> list[Plan]:
        """It waits until the best by rule of thumb has the `least` chance. The winner may be a bolder one."""
        plans = allowed(look, blitzes(look))
        if not _is_time(look, plans, least):
            return []
        return self._choose(look, [Line([plan], plan.gain) for plan in plans[:_BLITZES]], _BLITZ_SHARE)

    def _play_ball(self, least: float, look: Outlook) -> list[Plan]:
        lines = [] if self._ball_is_played else ball_lines(look, _RUNS)
        if not lines or (lines[0].plans and not _is_time(look, lines[0].plans, least)):
            return []
        self._ball_is_played = True
        return self._choose(look, lines, _RUN_SHARE)

    def _easy_pick_up(self, look: Outlook) -> list[Plan]:
        """It comes before any block can spend the turn's re-roll."""
        easy = look.loose and not look.zones[look.loose] and any(plan.chance > _EASY for plan in ball_plays(look)[:1])
        return self._play_ball(ANY, look) if easy else []

    def _take_shape(self, look: Outlook) -> list[Plan]:
        players = _waiting(look, look.free_hands())
        if not players:
            return []
        most = min(self._auditions.room(_SHAPE_SHARE), _SHAPES)
        return self._choose(look, shapes(look, players, self._auditions.lots, most), _SHAPE_SHARE)


def _is_time(look: Outlook, plans: list[Plan], least: float) -> bool:
    """Whether the first plan is safe enough. If it is put off, those whom it needs wait for it."""
    if plans and plans[0].chance < least:
        look.rested += filter(None, (look.game.players[plans[0].player], look.game.at(plans[0].target)))
        return False
    return bool(plans)


def _fight(look: Outlook) -> list[Plan]:
    """Nobody is sent to assist while he may be wanted for the cage."""
    plans = [plan for plan in allowed(look, blocks(look)) if plan.chance >= SOUND]
    return plans if plans or (look.ours in look.ready and look.ours not in look.rested) else assists(look)


def _fall_back(look: Outlook) -> list[Plan]:
    """Those who are far from the ball and from any fight move before a die is thrown."""
    steps = look.atlas.steps(look.game.ball)
    far = [each for each in _waiting(look, look.free_hands()) if steps[each.square] > each.ma + 3]
    idle = [each for each in far if look.ours is None and not look.within_reach(each.square)]
    return next(([plan] for each in idle if (plan := Pressing(look, each).move())), [])


def _dodge(look: Outlook) -> list[Plan]:
    marked = [each for each in _waiting(look, look.ready) if look.zones[each.square] and each is not look.ours]
    agile = [each for each in marked if look.scout.talents(each).dodges >= _AGILE]
    agile.sort(key=lambda each: -look.scout.talents(each).dodges)
    return next(([plan] for each in agile if (plan := Pressing(look, each).move(risky=True))), [])


def _slip_away(look: Outlook) -> list[Plan]:
    return [plan for plan in _dodge(look) if plan.chance > _SLIPS_AWAY]


def _waiting(look: Outlook, players: list[Player]) -> list[Player]:
    return [each for each in players if each not in look.rested and look.may(each, "move")]
