"""From the match sheet to a game: at the pre-match, or in a posed position (C9, N21)."""

from housebowl.core.agenda import play
from housebowl.core.errors import RefusedError
from housebowl.core.game import Game
from housebowl.core.players import Player, State, Team
from housebowl.core.ruleset import Ruleset
from housebowl.core.sheets import MatchSheet, Pose, PosedTag
from housebowl.core.state import Cast, Span
from housebowl.core.steps import Seating
from housebowl.rules.drives import drive_starts, reset_rerolls
from housebowl.rules.turns import open_turn


class ListedSeats(Seating):
    name = "listed-seats"
    summary = "Teams take the seats in the order that they are listed, each on a side of its own."


def new_game(rules: Ruleset, sheet: MatchSheet) -> Game:
    """A game that is ready for `start`. Raises RefusedError if the clock has no such posed turn."""
    seats = [seat.name for seat in rules.seats]
    teams = []
    for index, team in enumerate(sheet.teams):
        seat = seats.index(team.seat)
        teams.append(Team(index, team.key, team, rules.seats[seat], rules.seating.side(seat), team.staff))
    game = Game(rules, teams, Cast([]))
    game.weather = rules.values.fair_weather
    for each in teams:
        reset_rerolls(each)
        game.enrol(each, sorted(each.sheet.players, key=lambda player: player.number))
    if sheet.pose is None:
        game.then(*[play(rule.on_match_start) for rule in game.hearing("on_match_start")], play(rules.clock.start))
    else:
        _pose(game, sheet.pose)
    return game


def _pose(game: Game, pose: Pose) -> None:
    active = game.team(pose.team)
    game.half = pose.half
    game.weather = pose.weather or game.weather
    turn = pose.number
    for team in game.clockwise_from(game.teams[0]):
        team.turn = turn if team.sheet.turn is None or team is active else team.sheet.turn
        team.score = team.sheet.score
        team.fame = team.sheet.fame
        if team is active:
            turn -= 1
    open_turn(game, active)
    for used in active.sheet.used:
        game.remember(used, True, Span.TURN)
    for player in game.players:
        _pose_player(game, player)
    if pose.ball:
        square = game.board.squares[pose.ball]
        holder = game.at(square)
        if holder is not None and holder.standing:
            game.give_ball(holder)
        else:
            game.put_ball(square)
    for key, value in pose.remembered.items():
        game.remember(key, value)
    for tag in pose.tags:
        _pose_tag(game, tag)
    game.rules.clock.pose(game)
    drive_starts(game)


def _pose_tag(game: Game, tag: PosedTag) -> None:
    try:
        next(rule for rule in game.rules.rules.values() if tag.key in rule.tags).pose_tag(game, tag.key, tag.fields)
    except RefusedError as refusal:
        refusal.line = tag.line
        raise


def _pose_player(game: Game, player: Player) -> None:
    sheet = player.profile.sheet
    if sheet.at:
        player.state = State.STANDING
        game.place(player, game.board.squares[sheet.at])
    for word in sheet.states:
        if word == "acted":
            player.acted = player.team is game.active
        elif word == "rooted":
            player.immobile = True
        elif word in game.rules.marks:
            player.mark(word)
        else:
            player.state = State(word)
