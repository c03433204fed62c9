"""The base game's rarer questions: the toss and the kick, free moves, the staff, the wizard and the shop."""

from collections.abc import Callable

from housebowl.bots.outlook import Outlook
from housebowl.bots.scouting import PLAIN_PLAYER, chance_of, worth_of
from housebowl.core.board import NOWHERE
from housebowl.core.players import Player
from housebowl.core.questions import END, NO, STOP, YES, Question
from housebowl.core.sheets import Position, Star
from housebowl.rules.inducements import Offer, offers, purse
from housebowl.rules.injuries import BADLY_HURT
from housebowl.rules.passing import interception_test
from housebowl.rules.wizard import LIGHTNING_BOLT

_KICK_MARGIN = 5  # from the edges of the half, so that few kicks go out
_UNKNOWN_WARE = 0.6  # of the worth of a player at the same price
_WARES = {"training": 1.1, "wizard": 1.0, "bribes": 0.4}


def _players(look: Outlook, question: Question) -> list[Player]:
    return [look.game.player(option) for option in question.options if option in look.game.cast.indexes]


def _receive(look: Outlook, question: Question) -> str:
    return look.team.key if look.team.key in question.options else question.options[0]


def _kick(look: Outlook, question: Question) -> str:
    """As deep as it can go and be likely to stay in."""
    squares = look.game.board.squares
    to_edge = look.atlas.to_edge
    deep = [name for name in question.options if look.to_goal[squares[name]] <= _KICK_MARGIN]
    aims = [name for name in deep if look.to_goal[squares[name]] == _KICK_MARGIN] or deep or list(question.options)
    widest = max(to_edge[squares[name]] for name in aims)
    central = [name for name in aims if to_edge[squares[name]] == widest]
    return central[len(central) // 2]


def _carrier(look: Outlook, question: Question) -> str:
    """Who is given the ball: a fast, nimble player with room round him."""

    def merit(player: Player) -> float:
        talents = look.scout.talents(player)
        return talents.obeys * (talents.dodges + 0.15 * player.ma + 0.1 * player.st) - look.zones[player.square]

    players = _players(look, question)
    return max(players, key=merit).id if players else question.options[len(question.options) // 2]


def _free_move(look: Outlook, question: Question) -> str:
    """Only the best catcher moves, towards a ball in the air."""
    players = [each for each in _players(look, question) if not look.zones[each.square]]
    ball = look.game.ball
    if not players or ball == NOWHERE or look.game.at(ball) is not None or look.game.carrier is not None:
        return END
    steps = look.atlas.steps(ball)
    return max(players, key=lambda each: look.scout.talents(each).picks_up - 0.02 * steps[each.square]).id


def _free_step(look: Outlook, question: Question) -> str:
    squares = look.game.board.squares
    here = question.square
    spans = look.atlas.spans(look.game.ball or here)
    return min(question.options, key=lambda name: spans[here] - 0.5 if name == STOP else spans[squares[name]])


def _intercept(look: Outlook, question: Question) -> str:
    return max(_players(look, question), key=lambda each: chance_of(look.game, interception_test(look.game, each))).id


def _apothecary(look: Outlook, question: Question) -> str:
    """He is kept for a good player, or for anyone who can be put straight back in the reserves."""
    assert question.player is not None
    good = worth_of(look.game.player(question.player)) > PLAIN_PLAYER
    return YES if good or question.detail in (BADLY_HURT, "dead") else NO


def _use(offer: Offer) -> float:
    item = offer.item
    if isinstance(item, Star | Position):
        return offer.price * (1.0 if isinstance(item, Star) else 0.5)
    return offer.price * _WARES.get(offer.name, _UNKNOWN_WARE)


def _inducement(look: Outlook, question: Question) -> str:
    on_offer = offers(look.game, look.team, purse(look.game, look.team))
    return max([offer for offer in on_offer if offer.name in question.options], key=_use).name


def spell(look: Outlook, question: Question) -> str:
    """The wizard waits for a carrier who is about to score, or whose ball we could get."""
    carrier = look.theirs
    if carrier is None or LIGHTNING_BOLT not in question.options:
        return ""
    steps = look.atlas.steps(carrier.square)
    near = [each for each in look.free_hands() if steps[each.square] <= look.pace(each)]
    scoring = look.scout.to_goal(look.game, carrier)[carrier.square] <= carrier.ma
    return LIGHTNING_BOLT if scoring or len(near) > look.zones[carrier.square] + 1 else ""


def _bolt(look: Outlook, question: Question) -> str:
    return "" if look.theirs is None else look.game.board.names[look.theirs.square]


def _default(look: Outlook, question: Question) -> str:
    return question.default or question.options[0]


def _yes(look: Outlook, question: Question) -> str:
    return YES


_ERRANDS: dict[str, Callable[[Outlook, Question], str]] = {
    "receive": _receive,
    "kick": _kick,
    "touchback": _carrier,
    "give-ball": _carrier,
    "free-move": _free_move,
    "free-step": _free_step,
    "intercept": _intercept,
    "apothecary": _apothecary,
    LIGHTNING_BOLT: _bolt,
    "inducement": _inducement,
    **dict.fromkeys(["petty-cash", "keep", "chef-target", "mercenary-skill", "wizard"], _default),
    **dict.fromkeys(["bribe", "igor", "raise-the-dead"], _yes),
}


def answer(look: Outlook, question: Question) -> str:
    """Nothing, for a question of another kind."""
    errand = _ERRANDS.get(question.kind)
    option = "" if errand is None else errand(look, question)
    return option if option in question.options else ""
