"""The score, the dugouts and the team sheets, in words."""

from collections.abc import Mapping
from typing import Any

View = Mapping[str, Any]

_STATE_WORDS = {"ko": "KO", "sent-off": "sent off"}
_MOST_LISTED = 12


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _words(name: str) -> str:
    return name.replace("-", " ").replace("_", " ")


def squad(view: View, team: str) -> dict[str, Any]:
    return {name: player for name, player in view["players"].items() if name.rpartition(".")[0] == team}


def _ball(view: View) -> str:
    ball = view["ball"]
    if ball["at"] is None:
        return "no ball in play"
    if ball["held_by"]:
        return f"ball: {ball['held_by']} on {ball['at']}"
    return f"ball: {'in the air over' if view['ball_in_air'] else 'loose on'} {ball['at']}"


def headline(view: View) -> str:
    turn = view["turn"]
    if view["over"]:
        winners = view["winners"]
        outcome = f"{' and '.join(winners)} {'wins' if len(winners) == 1 else 'win'}" if winners else "a draw"
        return f"Full time: {outcome}. " + ", ".join(f"{key} {team['score']}" for key, team in view["teams"].items())
    if view["special_turn"]:
        when = f"{_words(view['special_turn']).capitalize()} turn for {turn['team']}"
    elif view["teams"][turn["team"]]["turns"] < turn["number"]:
        when = f"Before turn {turn['half']}.{turn['number']}"
    else:
        when = f"Turn {turn['half']}.{turn['number']} for {turn['team']}"
    return f"{when} | weather: {_words(view['weather'])} | {_ball(view)}"


def _conditions(player: Mapping[str, Any]) -> list[str]:
    """All that sets him apart from a player who simply stands on the pitch."""
    if player["state"] != "standing":
        return [_STATE_WORDS.get(player["state"], player["state"]), *player["marks"]]
    troubles = {"no tackle zones": not player["tackle_zones"], "rooted": player["rooted"]}
    return [*(words for words, holds in troubles.items() if holds), *player["marks"]]


def _by_state(players: Mapping[str, Any]) -> list[str]:
    groups: dict[str, list[str]] = {}
    for name, player in players.items():
        if state := ", ".join(_conditions(player)):
            groups.setdefault(state, []).append(name.rpartition(".")[2] + (f"@{player['at']}" if player["at"] else ""))
    return [f"{state} {' '.join(numbers)}" for state, numbers in groups.items()]


def team_line(view: View, key: str) -> str:
    team = view["teams"][key]
    about = [team["name"] or team["roster"], team["seat"], *(f"with {partner}" for partner in team["partners"])]
    parts = [f"{key} {team['score']} ({', '.join(filter(None, about))})", counted(team["rerolls"], "re-roll")]
    if team["conceded"]:
        parts.append("conceded")
    if team["used"]:
        parts.append(f"used {' '.join(team['used'])}")
    return " | ".join(parts + _by_state(squad(view, key)))


def action_line(view: View) -> str:
    action = view["action"]
    if action is None or not action["squares_left"] + action["extra_squares_left"]:
        return ""
    extra = f", and {action['extra_squares_left']} extra" if action["extra_squares_left"] else ""
    return f"{counted(action['squares_left'], 'square')} left{extra}."


def feature_sign(feature: Mapping[str, Any]) -> str:
    """A bare number on the board is a menu's."""
    label: str = feature["label"]
    return f"@{label}" if label.isdecimal() else label


def legend(view: View) -> list[tuple[Mapping[str, Any], str]]:
    """For features that are alike, the first of them and a line that tells where they are and what they do."""
    alike: dict[tuple[str, str], list[Mapping[str, Any]]] = {}
    for feature in view["features"]:
        alike.setdefault((feature_sign(feature), feature["text"]), []).append(feature)
    lines = []
    for (label, text), features in alike.items():
        squares = [feature["at"] for feature in features]
        where = " ".join(squares) if len(squares) <= _MOST_LISTED else f"on {len(squares)} squares"
        lines.append((features[0], f"{label} {where}: {text}"))
    return lines


def player_line(view: View, name: str) -> str:
    player = view["players"][name]
    stats = " ".join(f"{stat.upper()}{value}" for stat, value in player["stats"].items())
    notes = [*_conditions(player), player["injury"], "has acted" if player["acted"] else ""]
    notes += ["has the ball" if view["ball"]["held_by"] == name else "", player["spp"] and f"{player['spp']} SPP"]
    about = [
        player["name"],
        ", ".join(_words(skill).title() for skill in player["skills"]),
        ", ".join(filter(None, notes)),
    ]
    position = _words(player["position"] or "player")
    return f"{name:<8} {player['at'] or '-':<4} {position:<13} {stats}  {' | '.join(filter(None, about))}".rstrip()


def team_sheet(view: View, key: str) -> list[str]:
    staff = ", ".join(f"{_words(name)} {count}" for name, count in view["teams"][key]["staff"].items())
    players = [player_line(view, name) for name in squad(view, key)]
    return [team_line(view, key), *([f"Staff: {staff}"] if staff else []), *players]
