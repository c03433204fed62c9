"""Posed positions for questions of odds."""


def position(players, orders, *, ball="", red="", blue="", variant="lrb6", others="", tags=""):
    """`players` holds the insides of Player tags, parted by semicolons. It is red's turn."""
    teams = [f"red {red}", f"blue {blue}", *others.split()]
    lines = [f"[Variant {variant}]", *[f"[Team {team.strip()}]" for team in teams]]
    lines += [f"[Player {player.strip()}]" for player in players.split(";")]
    lines += [f"[Ball {ball}]"] if ball else []
    return tags + "\n".join([*lines, "[Turn red 1.1]", orders, ""])
