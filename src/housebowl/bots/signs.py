"""What can be measured of a position, as a team starts its turn, that tells who will score."""

from math import fsum

from housebowl.bots.blitzes import blitzes
from housebowl.bots.carrying import ball_plays
from housebowl.bots.danger import Danger, defenders_of
from housebowl.bots.outlook import Outlook
from housebowl.core.players import Player, State

Signs = dict[str, float]

_SLIPS_FREE = 0.7  # of his dodge, for a player who is marked
_FAR = 6.0  # squares beyond a move


def _side(look: Outlook, rival: Outlook, turns: int) -> Signs:
    """Those of the players who do not hold the ball, and of the clock."""
    ball, talents = look.game.ball, look.scout.talents
    steps, to_goal = look.atlas.steps(ball), look.to_goal
    up = close = near = in_reach = behind = receiver = 0.0
    short = _FAR
    for player in look.friends:
        if player.state is State.STUNNED or player is look.ours:
            continue
        distance, spare = steps[player.square], look.pace(player) - steps[player.square]
        upright = 1.0 if player.standing else 0.5
        free = _SLIPS_FREE * talents(player).dodges if look.zones[player.square] else 1.0
        up += upright
        close += upright * (distance <= 2)
        near += upright * (distance <= 4)
        in_reach += free * (spare >= -1)
        behind += upright * free * (to_goal[player.square] >= to_goal[ball])
        short = min(short, 3.0 * (1.0 - free) - spare)
        if player.standing and to_goal[player.square] <= player.ma + 2:
            receiver = max(receiver, free * talents(player).catches)
    squad = look.game.squad(look.team)
    return {
        "turns": turns,
        "haste": 1.0 / (turns + 1),
        "re-rolls": min(look.team.rerolls, 2),
        "pace": sum([each.ma for each in squad]) / max(len(squad), 1),
        "dodging": fsum([talents(each).dodges for each in squad]) / max(len(squad), 1),
        "worth": fsum([talents(each).worth for each in look.friends]),
        "up": up,
        "close": close,
        "near": near,
        "in reach": in_reach,
        "behind": behind,
        "short": short,
        "receiver": receiver,
        "on the ball": min(rival.zones[ball], 2),
    }


def _carrier(look: Outlook, carrier: Player, turns: int) -> Signs:
    distance, talents = look.to_goal[carrier.square], look.scout.talents(carrier)
    moves = distance / (carrier.ma + 1)
    return {
        "moves": moves,
        "moves a turn": min(moves / max(turns, 0.5), 2.0),
        "in range": min(max((carrier.ma + 3 - distance) / 3, 0.0), 1.0),
        "dodges": talents.dodges,
        "hands": talents.picks_up,
        "strength": carrier.st,
        "defenders": defenders_of(look, carrier.square),
    }


def _best_play(look: Outlook) -> float:
    """What steady expects of the best run, pass or pick-up, or else of his best blitz at the carrier."""
    if look.theirs is not None:
        look.foes, look.stake = [look.theirs], 0.0
        return next((plan.gain for plan in blitzes(look)), 0.0)
    held = 0.0 if look.ours is None else Danger(look, look.ours).holding(look.ours.square, look.ours)
    return held + next((plan.gain for plan in ball_plays(look)), 0.0)


def signs_of(look: Outlook) -> tuple[str, Signs]:
    """Whose ball it is (`ours`, `theirs` or `loose`), and the signs that go with that. There are two teams."""
    game = look.game
    rival = Outlook(game, game.next_team(look.team), look.scout, [], {})
    turns = look.turns_left + 1
    signs = {"always": 1.0, "distance": look.to_goal[game.ball], "room": min(look.atlas.to_edge[game.ball], 3)}
    parts = {"our": _side(look, rival, turns), "their": _side(rival, look, rival.turns_left)}
    if game.carrier is not None:
        holder = (look, game.carrier, turns) if look.ours else (rival, game.carrier, rival.turns_left)
        parts["carrier's"] = _carrier(*holder)
    signs |= {f"{whose} {name}": value for whose, part in parts.items() for name, value in part.items()}
    signs["best play"] = _best_play(look)
    return "ours" if look.ours else "theirs" if look.theirs else "loose", signs
