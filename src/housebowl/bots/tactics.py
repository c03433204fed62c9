"""How deep plays a turn: steady's routine with the blitz first, and a look ahead wherever the ball is at stake."""

from typing import Final

from housebowl.bots.blitzes import blitzes
from housebowl.bots.blocks import assists, blocks
from housebowl.bots.cages import Cage, best_cage, stall
from housebowl.bots.carrying import ball_plays, guard_ball, touchdown
from housebowl.bots.danger import Danger
from housebowl.bots.foresight import Foresight, Places, posed
from housebowl.bots.fouls import fouls, keep_fouler_back
from housebowl.bots.moves import get_up_anyway, stand_up, ventures
from housebowl.bots.outlook import Outlook
from housebowl.bots.plans import CERTAIN, Plan, Reach
from housebowl.bots.posts import Posts
from housebowl.bots.pressing import Pressing
from housebowl.bots.routine import Stage, allowed
from housebowl.core.players import Player, State

_SURE, _SOUND, _FAIR, _ANY = 0.96, 0.91, 0.7, 0.0
_NERVE: Final = 0.7  # the share of steady's fear of a turnover that he has
_CAGES: Final = 12  # the squares that are posed for a run
_CAGES_AFTER_A_BLITZ: Final = 4
_BLITZES: Final = 5
_CLOSE: Final = 0.05  # a blitz that gains this much less than the best is not posed
_AT_THE_BALL: Final = 0.1  # one that gains this much is at their carrier, or brings help for that
_FELLS: Final = 0.6  # the usual chance that a blitz does
_SACKED: Final = 0.45  # the usual cost, once the carrier has moved
_SCREENS: Final = 8
_SAFE: Final = 0.05  # a chance of a sack that is not worth a screen
_LOOSE: Final = -0.2  # the worth of a ball that is left lying
_EASY: Final = 0.85
_AGILE: Final = 0.6
_SLIPS_AWAY: Final = 0.93


class Tactics:
    """He serves for one turn, until the ball changes hands."""

    def __init__(self, foresight: Foresight, escorts: Places) -> None:
        self._foresight = foresight
        self.escorts = escorts  # those who have yet to go to the cage that he chose
        self._stages = [
            Stage(self._score, _SURE),
            Stage(stand_up, _ANY),
            Stage(self._easy_pick_up, _ANY),
            Stage(self._fall_back, _ANY),
            Stage(self._blitz, _SOUND),
            Stage(self._fight, _SOUND),
            Stage(self._blitz, _SOUND),
            Stage(self._fight, _SOUND),
            Stage(guard_ball, _ANY),
            Stage(self._run, _FAIR),
            Stage(self._blitz, _FAIR),
            Stage(self._slip_away, _ANY),
            Stage(keep_fouler_back, _ANY),
            Stage(self._take_posts, _ANY),
            Stage(self._fight, _SOUND),
            Stage(self._blitz, _ANY),
            Stage(self._run, _ANY),
            Stage(blocks, _FAIR),
            Stage(self._take_posts, _ANY),
            Stage(self._dodge, _ANY),
            Stage(get_up_anyway, _ANY),
            Stage(ventures, _ANY),
            Stage(fouls, _ANY),
        ]

    def next_plan(self, look: Outlook) -> Plan | None:
        look.stake *= _NERVE
        while look.ready and self._stages:
            plans = allowed(look, self._stages[0].plans(look))
            if plans and plans[0].chance >= self._stages[0].chance:
                return plans[0]
            for plan in plans[:1]:  # It is put off, and those whom it needs wait for it.
                look.rested += filter(None, (look.game.players[plan.player], look.game.at(plan.target)))
            del self._stages[0]
        return None

    # The ball

    def _score(self, look: Outlook) -> list[Plan]:
        plans = touchdown(look)
        waiting = stall(look, look.ours) if plans and look.ours else None
        return [waiting] if waiting else plans

    def _cage(self, look: Outlook, plans: list[Plan], tries: int) -> Cage | None:
        """None where steady's plans stand: for a pass, a shot or the last turn."""
        player = look.game.players[plans[0].player] if plans else look.ours
        if plans and (plans[0].action != "move" or plans[0].deed):
            return None
        if player is None or player not in look.ready or not look.may(player, "move"):
            return None
        thinks = look.turns_left and self._foresight.effort > 0 and not look.scout.scoring_actions(look.game, player)
        return best_cage(look, self._foresight, player, tries) if thinks else None

    def _run(self, look: Outlook) -> list[Plan]:
        plans = ball_plays(look)
        cage = self._cage(look, plans, _CAGES)
        if cage is None:
            return plans
        self.escorts = cage.escorts
        if len(cage.run.squares()) == 1:
            look.rested.append(look.game.players[cage.run.player])
            return []
        cage.run.gain = plans[0].gain if plans else 0.0
        return [cage.run]

    def _easy_pick_up(self, look: Outlook) -> list[Plan]:
        """It comes before any block can spend the turn's re-roll."""
        unmarked = look.loose and not look.zones[look.loose]
        return [plan for plan in self._run(look)[:1] if plan.chance > _EASY] if unmarked else []

    def _ball_worth(self, look: Outlook) -> float:
        """To compare positions of one turn, in which the ball is in the same hands."""
        carrier = look.ours
        if look.theirs is not None:
            return -self._foresight.their_play(look)
        if carrier is not None and carrier not in look.ready:
            return -_SACKED * self._foresight.sack(look, carrier, [])
        plans = ball_plays(look)
        cage = self._cage(look, plans, _CAGES_AFTER_A_BLITZ)
        if cage is not None:
            return cage.worth
        now = _LOOSE if carrier is None else Danger(look, carrier).holding(carrier.square, carrier)
        return now + (plans[0].gain if plans else 0.0)

    # Blocks

    def _fight(self, look: Outlook) -> list[Plan]:
        """Nobody is sent to assist while he may be wanted for the cage."""
        plans = [plan for plan in allowed(look, blocks(look)) if plan.chance >= _SOUND]
        return plans if plans or (look.ours in look.ready and look.ours not in look.rested) else assists(look)

    def _blitz(self, look: Outlook) -> list[Plan]:
        """Of those that are about as good, the one that does most for the ball."""
        plans = allowed(look, blitzes(look))
        if len(plans) < 2 or self._foresight.effort <= 0 or (look.theirs and plans[0].gain > _AT_THE_BALL):
            return plans
        by_target: dict[Player, Plan] = {}
        for plan in plans:
            target = look.game.find_player(plan.deed.partition(":")[2])
            if target is None or plan.gain < plans[0].gain - _CLOSE or len(by_target) == _BLITZES:
                break
            if target is look.theirs:
                return plans
            by_target.setdefault(target, plan)
        if len(by_target) < 2:
            return plans
        return [by_target[max(by_target, key=lambda target: self._after_blitz(look, by_target[target], target))]]

    def _after_blitz(self, look: Outlook, plan: Plan, target: Player) -> float:
        game = posed(look, [(look.game.players[plan.player], plan.squares()[0])])
        game.players[target.index].state = State.PRONE
        after = Outlook(game, game.teams[look.team.index], look.scout, [], {})
        return plan.gain + _FELLS * plan.chance * self._ball_worth(after)

    # Posts

    def _fall_back(self, look: Outlook) -> list[Plan]:
        """Those who are far from the ball and from any fight move before a die is thrown."""
        steps = look.atlas.steps(look.game.ball)
        far = [each for each in _waiting(look, look.free_hands()) if steps[each.square] > each.ma + 3]
        idle = [each for each in far if look.ours is None and not look.within_reach(each.square)]
        return next(([plan] for each in idle if (plan := Pressing(look, each).move())), [])

    def _take_posts(self, look: Outlook) -> list[Plan]:
        while self.escorts and look.ours is not None and look.within_reach(look.ours.square):
            escort, corner = self.escorts.pop(0)
            wanted = escort in look.ready and look.atlas.steps(corner)[look.ours.square] == 1
            trail = Reach(look, escort, "move", CERTAIN).walk(corner) if wanted else None
            if trail is not None:
                return [Plan(escort, "move", trail, 1.0, _SAFE)]
        spans = look.atlas.spans(look.game.ball)
        for player in sorted(_waiting(look, look.free_hands()), key=lambda each: spans[each.square]):
            plan = self._screen(look, player, Pressing(look, player).move())
            if plan is not None:
                return [plan]
            look.rested.append(player)
        return []

    def _screen(self, look: Outlook, player: Player, plan: Plan | None) -> Plan | None:
        """He leaves his post for a square that shuts out a blitz on the carrier."""
        carrier, foresight = look.ours, self._foresight
        if carrier is None or not look.turns_left or foresight.effort <= 0:
            return plan
        post = plan.squares()[0] if plan else player.square
        sack = foresight.sack(look, carrier, [(player, post)])
        if sack < _SAFE:
            return plan
        reach, posts = Reach(look, player, "move", CERTAIN), Posts(look, player)
        steps = look.atlas.steps(carrier.square)
        near = [each for each in reach.search.reached() if steps[each] <= 2 and each != post]
        most = posts.worth(post) - _SACKED * sack
        for square in sorted(near, key=posts.worth, reverse=True)[:_SCREENS]:
            if posts.worth(square) > most:
                worth = posts.worth(square) - _SACKED * foresight.sack(look, carrier, [(player, square)])
                if worth > most:
                    plan, most = Plan(player, "move", reach.walk(square), 1.0, _SAFE), worth
        return plan

    def _dodge(self, look: Outlook) -> list[Plan]:
        marked = [each for each in _waiting(look, look.ready) if look.zones[each.square] and each is not look.ours]
        agile = [each for each in marked if look.scout.talents(each).dodges >= _AGILE]
        agile.sort(key=lambda each: -look.scout.talents(each).dodges)
        return next(([plan] for each in agile if (plan := Pressing(look, each).move(risky=True))), [])

    def _slip_away(self, look: Outlook) -> list[Plan]:
        return [plan for plan in self._dodge(look) if plan.chance > _SLIPS_AWAY]


def _waiting(look: Outlook, players: list[Player]) -> list[Player]:
    return [each for each in players if each not in look.rested and look.may(each, "move")]
