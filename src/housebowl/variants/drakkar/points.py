"""Star player points, the most valuable player, and conceding (K37-K41, K57)."""

from typing import Annotated

from pydantic import Field

from housebowl.core.errors import RulesError
from housebowl.core.game import Game
from housebowl.core.moments import Catch, Harm, Step
from housebowl.core.players import Player, Team
from housebowl.core.questions import Question, Topic
from housebowl.core.ruleset import Ruleset
from housebowl.rules.calls import Conceding
from housebowl.rules.drives import leaders
from housebowl.rules.star_points import MostValuablePlayer, StarPlayerPoints, award

TACKLER = Topic("tackler", "Who has the credit for tackling {player}?", "K40", otherwise="{answer} was not marking him")
NOMINEE = Topic("nominee", "Who is named for the MVP draw?", "K41", otherwise="{answer} cannot be named")
WINNINGS, MVP, BOTH = "winnings", "mvp", "both"
FORFEIT = Topic(
    "forfeit", "What does the conceding team hand over?", "K57", {WINNINGS: "Its winnings", MVP: "Its MVP award"}
)
_OUT_OF_THE_AIR = ("inaccurate", "kick", "throw-in")
# Points change nothing in the match, so advice on them only breaks a tie.
_SLIGHT = 0.001


def _merit(player: Player) -> tuple[bool, bool, int]:
    """Points are wasted on a player who was only hired, or is dead."""
    return not player.profile.sheet.hired, player.injury != "dead", player.spp


def _pick(game: Game, topic: Topic, players: list[Player], about: Player | None = None) -> Player:
    """Their coach picks one of these team-mates. If a log does not say, it is the most deserving."""
    options = tuple(player.id for player in players)
    question = Question(topic, players[0].team.key, options, max(players, key=_merit).id)
    if about is not None:
        question.player, question.square = about.id, about.square
    return game.player(game.put(question))


def _advise_default(question: Question, topic: Topic, advice: dict[str, float]) -> None:
    if question.kind == topic.kind and question.default is not None:
        advice[question.default] = _SLIGHT


class DeckPoints(StarPlayerPoints):
    name = "deck-points"
    summary = "Hand-offs, salvaged balls and any injury roll of a KO or worse earn star player points too."
    asks = (TACKLER.kind,)
    casualty_from: Annotated[int, Field(ge=2)]  # the injury total that earns points
    fouls: bool = True

    def check(self, rules: Ruleset) -> RulesError | None:
        if "salvage" not in rules.values.star_player_points:
            return RulesError("star_player_points", "it has nothing for a salvage", "add salvage = 1")
        return None

    def on_caught(self, game: Game, player: Player, catch: Catch) -> None:
        giver = catch.thrower
        if catch.arrival in _OUT_OF_THE_AIR:
            award(game, player, "salvage")
        elif catch.arrival == "hand-off" and giver is not None and not giver.opposes(player):
            award(game, giver, "completion")
        else:
            super().on_caught(game, player, catch)

    def on_casualty(self, game: Game, harm: Harm) -> None:
        """The injury roll earns the points, whatever comes of it."""

    def on_hurt(self, game: Game, harm: Harm) -> None:
        if harm.total < self.casualty_from or (harm.cause == "foul" and not self.fouls):
            return
        dodged = harm.step is not None and harm.step.failed == "dodge"
        earner = self._tackler(game, harm.step) if dodged and harm.step else harm.by or harm.blamed
        if earner is not None and earner.opposes(harm.player):
            award(game, earner, "casualty")

    def _tackler(self, game: Game, step: Step) -> Player | None:
        if step.tackler is not None:
            return step.tackler
        marking = [player for player in game.around(step.origin) if player.has_tackle_zones]
        markers = [player for player in (*marking, *step.followers) if player.opposes(step.player)]
        return _pick(game, TACKLER, markers, about=step.player) if markers else None

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        _advise_default(question, TACKLER, advice)


def forfeit_of(game: Game, team: Team) -> object:
    """What a team has handed over by conceding: `winnings`, `mvp`, `both` or None."""
    return game.recall(f"{FORFEIT.kind}:{team.key}")


class NominatedMvp(MostValuablePlayer):
    name = "mvp"  # which is also the name of the draw in a log
    summary = "After the match each coach names a few of his players, and one of them is drawn as the most valuable."
    nominees: Annotated[int, Field(ge=1)]

    def candidates(self, game: Game, team: Team) -> list[Player]:
        if forfeit_of(game, team) in (MVP, BOTH):
            team = game.next_team(team)
        eligible = super().candidates(game, team)
        if len(eligible) <= self.nominees:
            return eligible
        named: list[Player] = []
        while len(named) < self.nominees:
            named.append(_pick(game, NOMINEE, [player for player in eligible if player not in named]))
        return named

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        _advise_default(question, NOMINEE, advice)


class ConcedingTouchdowns(Conceding):
    name = "conceding-touchdowns"
    summary = "A coach who concedes gives away touchdowns, and his winnings or MVP. The score then decides."
    touchdowns: Annotated[int, Field(ge=0)]
    forfeits_both: bool = False

    def withdraw(self, game: Game, team: Team) -> None:
        opponent = game.next_team(team)
        opponent.score += self.touchdowns
        game.report("awarded", "{team} is awarded {detail} touchdowns.", team=opponent, detail=str(self.touchdowns))
        game.finish(leaders(game, game.teams))
        # Between turns only a team that cannot fill its line may concede, and that one hands over nothing.
        if game.in_turn:
            forfeit = BOTH if self.forfeits_both else game.ask(FORFEIT, team, [WINNINGS, MVP], WINNINGS)
            game.remember(f"{FORFEIT.kind}:{team.key}", forfeit)

    def on_advising(self, game: Game, question: Question, advice: dict[str, float]) -> None:
        _advise_default(question, FORFEIT, advice)
