"""Whole shapes for the free players to take, each drawn in a style of its own."""

from housebowl.bots.foresight import posed, settle
from housebowl.bots.lines import Line
from housebowl.bots.outlook import Outlook
from housebowl.bots.pressing import Pressing, Style, usual_style, varied
from housebowl.core.dice import Stream
from housebowl.core.players import Player


def _shape(look: Outlook, players: list[Player], style: Style) -> Line:
    game = posed(look, [])
    line = Line([])
    for player in players:
        twin = game.players[player.index]
        plan = Pressing(Outlook(game, game.teams[look.team.index], look.scout, [], {}), twin, style).move()
        settle(game, twin, player.square if plan is None else plan.squares()[0])
        if plan is None:
            line.staying.append(player)
        else:
            line.plans.append(plan)
    return line


def shapes(look: Outlook, players: list[Player], lots: Stream, most: int) -> list[Line]:
    """No two are alike. The first is in his usual style, and those nearest the ball choose first."""
    spans, usual = look.atlas.spans(look.game.ball), usual_style(look)
    players = sorted(players, key=lambda each: spans[each.square])
    found: dict[frozenset[int], Line] = {}
    for number in range(2 * most):
        line = _shape(look, players, varied(usual, lots) if number else usual)
        squares = [plan.squares()[0] for plan in line.plans] + [each.square for each in line.staying]
        found.setdefault(frozenset(squares), line)
        if len(found) >= most:
            break
    return list(found.values())
