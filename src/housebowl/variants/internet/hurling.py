"""Throwing a team-mate, as Living Rulebook 1.x has it (I19, I22)."""

from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.moments import Aim, Block, Harm, Lift, Push
from housebowl.core.players import Player
from housebowl.core.questions import Topic
from housebowl.rules.arrivals import clear_up
from housebowl.rules.ball import Stray
from housebowl.rules.crowd import into_the_crowd
from housebowl.rules.injuries import knock_down
from housebowl.rules.passing import SCATTERS, aim, declare_throw, roll_throw
from housebowl.skills import flight
from housebowl.variants.internet.handling import TEAM_MATE

_PUSH = Topic(
    "push",
    "Where is {player} pushed?",
    "I19",
    otherwise="he cannot be pushed to {answer}: he goes to an empty square next to him",
    form="square",
)


def _make_room(game: Game, player: Player, struck: Player) -> bool:
    """Pushes him out of the way, unless he will not or cannot go."""
    push = Push(Block(player, struck), struck, game.empty_around(struck.square), player.team)
    for rule in struck.hearing("on_pushed"):
        rule.on_pushed(game, push)
    if push.refused or struck.untouchable or not push.squares:
        return False
    question = game.about(_PUSH, struck, tuple(game.board.names[square] for square in push.squares))
    question.team = push.chooser.key
    square = game.board.squares[game.put(question)]
    game.report("pushed", "{player} is pushed to {square}.", struck, squares=[square])
    game.place(struck, square)
    return True


def _crash(game: Game, player: Player, stray: Stray) -> None:
    """He comes down with no landing roll, and fells whoever is there. If they stay put, he scatters on."""
    struck = None if stray.out else game.at(stray.square)
    harms, entered = [], []
    if struck is not None and struck is not player:
        entered += [struck] if _make_room(game, player, struck) else []
        if not struck.untouchable:
            knock_down(game, struck, turnover=struck.standing)
            harms.append(Harm(struck, "struck", knocked_down=True))
    while not stray.out and game.at(stray.square) not in (None, player):
        stray = flight.fly(game, player, stray.square, 1)
    if stray.out:
        clear_up(game, harms, entered)
        into_the_crowd(game, player, stray.square, stray.out)
        return
    entered += [player] if stray.square != player.square else []
    game.place(player, stray.square)
    knock_down(game, player, turnover=False)
    clear_up(game, [*harms, Harm(player, "landing", knocked_down=True)], entered)


class AlwaysHungry(flight.AlwaysHungry):
    name = "always-hungry"
    summary = "On a 1 he does not throw his team-mate. He eats him on another 1, and otherwise drops him nearby."

    def on_lifting(self, game: Game, lift: Lift) -> None:
        super().on_lifting(game, lift)
        if lift.outcome == "fumble":
            lift.outcome = "lost"
            _crash(game, lift.mate, flight.fly(game, lift.mate, lift.player.square, 1))


class ThrowTeamMate(flight.ThrowTeamMate):
    name = "throw-team-mate"
    summary = "In a Pass action he may throw a team-mate who has the Right Stuff at an empty square, a band longer."

    def _aim(self, game: Game, player: Player) -> Aim:
        aimed = aim(game, player, TEAM_MATE, longest=list(game.rules.values.passing.bands)[-1])
        taken = [name for name in aimed.targets if game.find_player(name) is not None]
        aimed.bar(taken, RefusedError("I19", "a team-mate is thrown at an empty square"))
        return aimed

    def on_step_options(self, game: Game, player: Player, options: list[str]) -> None:
        usual = options.copy()
        super().on_step_options(game, player, options)
        if options != usual and not self._aim(game, player).targets:
            options[:] = usual

    def hurl(self, game: Game, player: Player, mate: Player) -> None:
        throw = declare_throw(game, self._aim(game, player))
        outcome = roll_throw(game, throw)
        if outcome == "inaccurate":
            stray = flight.fly(game, mate, throw.target, SCATTERS)
        else:
            stray = Stray(throw.target if outcome == "accurate" else mate.square)
        if stray.out or game.at(stray.square) in (None, mate):
            flight.come_down(game, mate, stray, bonus=int(outcome == "accurate"))
        else:
            _crash(game, mate, stray)
