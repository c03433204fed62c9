"""Knock-downs, armour rolls and injuries (C27, C46, C49-C53)."""

from typing import Final

from housebowl.core.dice import D6, TWO_D6, Dice
from housebowl.core.events import Roll
from housebowl.core.game import Game
from housebowl.core.hooks import Rule
from housebowl.core.moments import Harm
from housebowl.core.players import Player, State, Team
from housebowl.core.state import Flight, Span
from housebowl.rules.ball import settle_ball

BADLY_HURT: Final = "badly-hurt"
_JUST_STUNNED: Final = "just-stunned"


# Going down. A ball that he held is left to bounce.


def lose_ball(game: Game, player: Player) -> None:
    if game.carrier is player:
        game.put_ball(player.square, Flight.DROPPED)
        if player.team is game.active:
            game.call_turnover("the ball carrier went down")


def go_down(game: Game, player: Player) -> None:
    lose_ball(game, player)
    if game.ball_lies_on(player.square):
        game.put_ball(player.square, Flight.DROPPED)  # It bounces even if he is carried off (C35).
    if player.standing:
        player.state = State.PRONE
        player.immobile = False


def place_prone(game: Game, player: Player) -> None:
    """He goes down with no armour roll."""
    game.report("placed-prone", "{player} is placed prone.", player)
    player.immobile = False
    go_down(game, player)
    for rule in player.hearing("on_laid_down"):
        rule.on_laid_down(game, player)


def knock_down(game: Game, player: Player, turnover: bool = True) -> None:
    """His armour roll is still to make. Without `turnover`, it is one only if he held the ball."""
    game.report("knocked-down", "{player} is knocked down.", player)
    if turnover and player.team is game.active:
        game.call_turnover("a player was knocked down")
    player.immobile = False
    go_down(game, player)


def fall(game: Game, player: Player) -> None:
    """He trips by himself: the knock-down and all that follows it."""
    knock_down(game, player)
    roll_armour(game, Harm(player, "fall", knocked_down=True))
    settle_ball(game)


def stun(game: Game, player: Player) -> None:
    go_down(game, player)
    player.state = State.STUNNED
    game.remember(player.profile.key(_JUST_STUNNED), True, Span.TURN)
    game.report("stunned", "{player} is stunned.", player)
    for rule in player.hearing("on_stunned"):
        rule.on_stunned(game, player)


def knock_out(game: Game, player: Player, box: str = "") -> None:
    """Where every KO of the injury table has a box, one that names none goes to the first."""
    game.remove(player, State.KO)
    boxes = game.rules.values.ko_boxes
    if boxes and (box or "ko" not in game.rules.tables["injury"].rows.values()):
        player.mark(box or next(iter(boxes)))


# Armour and injury


def _roll_against(game: Game, name: str, dice: Dice, harm: Harm) -> Roll:
    roll = game.request(name, dice, harm.player)
    roll.square = harm.square
    roll.singly = harm.watch_doubles and dice.reading == "sum" and len(dice.sides) == 2
    roll.again = harm.roll_again
    harm.roll_again = ""
    game.throw(roll)
    if roll.singly and roll.double:
        harm.doubles.append(name)
    return roll


def _boost(game: Game, harm: Harm, roll: Roll) -> None:
    """Spends the boosts on a roll, unless their owner declines."""
    for boost in harm.boosts.copy():
        skill = game.rules.skills.get(boost.source)
        if harm.by is None or skill is None or game.uses(harm.by, skill):
            roll.add(boost.value, boost.reason, boost.source)
            if roll.name == "armour":
                harm.boosts.remove(boost)


def _let_attacker_modify(game: Game, harm: Harm, roll: Roll) -> None:
    if harm.by is not None:
        for rule in harm.by.hearing("on_harm_roll"):
            rule.on_harm_roll(game, harm.by, harm, roll)


def _rolls_again(game: Game, harm: Harm) -> bool:
    if harm.by is not None and not harm.rolled_again:
        for rule in harm.by.hearing("on_harm_rolled"):
            rule.on_harm_rolled(game, harm.by, harm)
        harm.rolled_again = bool(harm.roll_again)
    return bool(harm.roll_again)


def breaks_armour(game: Game, harm: Harm) -> bool:
    if harm.by is not None:
        for rule in harm.by.hearing("on_harming"):
            rule.on_harming(game, harm)
    for rule in harm.player.hearing("on_harmed"):
        rule.on_harmed(game, harm)
    while not harm.broken:
        roll = _roll_against(game, "armour", TWO_D6, harm)
        roll.skills = tuple(harm.changed_by)
        for modifier in harm.armour_modifiers:
            roll.add(modifier.value, modifier.reason, modifier.source)
        if harm.boosts and roll.total <= harm.armour < roll.total + sum([boost.value for boost in harm.boosts]):
            _boost(game, harm, roll)
        _let_attacker_modify(game, harm, roll)
        harm.broken = roll.reaches(harm.armour + 1, "broken", "holds")
        if not harm.broken and not _rolls_again(game, harm):
            return False
    return True


def roll_armour(game: Game, harm: Harm) -> None:
    if breaks_armour(game, harm):
        roll_injury(game, harm)


def roll_casualty(game: Game, harm: Harm, name: str = "casualty") -> str:
    table = game.rules.tables["casualty"]
    roll = _roll_against(game, name, table.dice, harm)
    roll.outcome = table.result(roll.total)
    return roll.outcome


def _read_injury(game: Game, harm: Harm) -> None:
    player = harm.player
    table = game.rules.tables["injury"]
    roll = _roll_against(game, "injury", table.dice, harm)
    if not harm.unmodified:
        roll.add(player.profile.sheet.niggling * game.rules.values.niggling_bonus, "niggling injuries")
        _boost(game, harm, roll)
        _let_attacker_modify(game, harm, roll)
        for rule in player.hearing("on_injury_roll"):
            rule.on_injury_roll(game, harm, roll)
    harm.total = roll.total
    row = table.result(roll.total)
    harm.result, harm.ko_box = ("ko", row) if row in game.rules.values.ko_boxes else (row, "")
    for rule in player.hearing("on_injury_read"):
        rule.on_injury_read(game, harm, roll)
    roll.outcome = harm.ko_box if harm.ko_box and harm.result == "ko" else harm.result


def roll_injury(game: Game, harm: Harm) -> None:
    sure_injury = harm.sure_injury
    _read_injury(game, harm)
    if _rolls_again(game, harm):
        harm.sure_injury = sure_injury
        _read_injury(game, harm)
    treat(game, harm)


def treat(game: Game, harm: Harm) -> None:
    """From `harm.result` on: any casualty roll that is still due, the healers, and what he then suffers."""
    player = harm.player
    if harm.result == "casualty":
        harm.injuries = harm.injuries or [harm.sure_injury or roll_casualty(game, harm)]
        for rule in player.hearing("on_casualty_rolled"):
            rule.on_casualty_rolled(game, harm)
    for rule in player.hearing("on_injured"):
        rule.on_injured(game, harm)
    suffer(game, harm)


def suffer(game: Game, harm: Harm) -> None:
    """Applies a result that nothing can now change."""
    player = harm.player
    _take_effect(game, harm)
    for rule in player.hearing("on_hurt"):
        rule.on_hurt(game, harm)
    if harm.result == "casualty":
        for rule in player.hearing("on_casualty"):
            rule.on_casualty(game, harm)
        if harm.by is not None:
            for rule in harm.by.hearing("on_casualty_caused"):
                rule.on_casualty_caused(game, harm.by, harm)


def recovers(game: Game, harm: Harm, name: str, needs: int) -> bool:
    """A casualty's roll to heal by himself."""
    if _roll_against(game, name, D6, harm).reaches(needs, "he heals", "failure"):
        return True
    for rule in harm.player.hearing("on_recovery_failed"):
        rule.on_recovery_failed(game, harm)
    return bool(harm.roll_again) and _roll_against(game, name, D6, harm).reaches(needs, "he heals", "failure")


def by_severity(game: Game, injuries: list[str]) -> list[str]:
    """The mildest first, as the casualty table has them."""
    rows = list(game.rules.tables["casualty"].rows.values())
    return sorted(injuries, key=lambda injury: rows.index(injury) if injury in rows else 0)


def _take_effect(game: Game, harm: Harm) -> None:
    player = harm.player
    lose_ball(game, player)
    if harm.result == "unhurt" and player.on_pitch:
        go_down(game, player)
    elif harm.result == "stunned" and player.on_pitch:
        stun(game, player)
    elif harm.result in ("unhurt", "stunned") or harm.healed:
        game.report("reserves", "{player} goes to the reserves.", player)
        game.remove(player, State.RESERVES)
    elif harm.result == "ko":
        game.report("ko", "{player} is knocked out.", player)
        knock_out(game, player, harm.ko_box)
    else:
        player.injuries = tuple(by_severity(game, harm.injuries)[::-1])
        game.report("casualty", "{player} is a casualty: {detail}.", player, detail=" and ".join(player.injuries))
        game.remove(player, State.OUT)


class StunnedTurnOver(Rule):
    name = "stunned-turn-over"
    summary = "A Stunned player turns face up at the end of his team's next turn."

    def on_turn_end(self, game: Game, team: Team) -> None:
        for player in game.squad(team):
            if player.state is State.STUNNED and not game.recall(player.profile.key(_JUST_STUNNED), Span.TURN):
                player.state = State.PRONE
