"""Tables for the Internet rules, on Living Rulebook 1.x."""

from functools import partial

from tabletop import Table, table

internet = partial(table, variant="internet")
LRB6 = "[Option edition=lrb6]"


def before_the_toss(*, red="", blue="", players=("[Player red.1-3]", "[Player blue.1-3]"), weather=7, tags=""):
    """`red` and `blue` are more fields for the Team tags."""
    return Table("\n".join([tags, f"[Team red {red}]", f"[Team blue {blue}]", *players, f"@weather({weather})"]))


def kicked(script, *, until=None, **sheet):
    """Blue kicks to G8, with players 1-3 of each team on rows 7-9 of its line. The script starts at the table."""
    play = before_the_toss(**sheet).go("toss 1, receive red")
    play.move("@setup:blue 1=N7 2=N8 3=N9").move("@setup:red 1=M7 2=M8 3=M9")
    return play.go(f"kick G8, {script}", until=until)


def restart(play):
    """Sets up, and kicks for a touchback with an event that changes nothing."""
    play.set_up().go(f"kick {play.question.options[0]}, kickoff 3+3, deviation 1, deviation 6+6")
    if play.waiting == "touchback":
        play.match.answer(play.question.options[0])
    return play
