"""What a browser is sent: a match as one seat may see it, or the whole of it for a replay."""

from housebowl.core.board import NOWHERE
from housebowl.core.dice import BLOCK_RESULTS
from housebowl.core.game import Game
from housebowl.core.questions import Question
from housebowl.match import views
from housebowl.match.match import Match
from housebowl.match.prospects import picker
from housebowl.rules.actions import ACTIONS, STEP
from housebowl.rules.rerolls import REROLL
from housebowl.rules.turns import ACTION
from housebowl.web.presenting.story import Json, Story

# Remarks that a browser has are sent again this far back, since a re-roll or an undo may have changed them.
_RETOLD = 24


def _question(game: Game, question: Question) -> Json:
    names, topic = game.board.names, question.topic
    return {
        "team": question.team,
        "kind": question.kind,
        "text": question.text,
        "rule": topic.rule,
        "skill": topic.skill,
        "form": topic.form,
        "secret": topic.secret,
        "player": question.player,
        "square": None if question.square == NOWHERE else names[question.square],
        "towards": None if question.towards == NOWHERE else names[question.towards],
        "dice": [{"face": face, "title": BLOCK_RESULTS[face]} for face in question.faces],
        "picker": picker(game) if topic is REROLL and question.faces else None,
        "about_roll": topic is REROLL,
        "actions": ACTIONS if topic in (ACTION, STEP) else None,
        "options": list(question.options),
        "default": question.default,
        "labels": [question.label(option) for option in question.options],
        "chart": question.chart and [[cell._asdict() for cell in row] for row in question.chart],
    }


def _skills(game: Game) -> Json:
    held = {name for player in game.players for name in player.profile.sheet.skills}
    skills = game.rules.skills
    return {name: {"title": skills[name].title, "summary": skills[name].summary} for name in held if name in skills}


def _views(game: Game, viewer: str | None, shared: Json) -> Json:
    """`public` is the scenery as everyone may see it, for a shared screen. It is None if the `view` has no secret."""
    own = views.scenery(game, game.team(viewer)) if viewer else {}
    public = {key: shared[key] for key in own}
    return {"view": shared | own, "public": None if own == public else public}


def present(
    match: Match, viewer: str | None, answering: bool, since: int | None = None, story: Story | None = None
) -> Json:
    """`since` is how many remarks the browser has. With 0 it has nothing yet, and gets the pitch too.

    Keep a `story` for each match: without one, the whole match is told afresh.
    """
    game, question = match._game, match.question
    story = Story() if story is None else story
    story.follow(match)
    start = max(min(len(story), len(story) if since is None else since) - _RETOLD, 0)
    return {
        "pitch": match.pitch() if since == 0 else None,
        **_views(game, viewer, story.position()),
        "skills": _skills(game),
        "waiting_for": question and question.team,
        "question": _question(game, question) if question and answering else None,
        "remarks_from": start,
        "remarks": story.remarks(start, lambda team: game.over or team == viewer),
        "frames": story.frames(since) if since else [],
    }


def frames(match: Match) -> Json:
    """Every position of a match, as a spectator sees it. The first frame's `changes` are a whole view."""
    game = match._game
    story = Story(lambda follower: views.position(follower, None), filmed=None)
    story.follow(match)
    return {
        "pitch": match.pitch(),
        "skills": _skills(game),
        "remarks": story.remarks(0, lambda _: game.over),
        "frames": story.frames(-1),
    }
