"""Soccer positions. Red defends the left goal, and it is blue's turn unless a test says otherwise."""

from tabletop import Table, blue, red, table

KEEPER = red(state="keeper")
STRIKER = blue(ball=True)


def soccer(places, *, turn="blue 1.1", options="", tags="", **more):
    """`places` is like "k=A8 s=D7 o=M3", or a drawing. `k` is red's keeper, and `s` a blue player with the ball."""
    if "=" in places:
        squares = {square: letter for letter, square in (each.split("=") for each in places.split())}
        columns = sorted({square[0] for square in squares})
        rows = sorted({int(square[1:]) for square in squares})
        lines = [" ".join([str(row), *(squares.get(f"{x}{row}", ".") for x in columns)]) for row in rows]
        places = "\n".join([" ".join(columns), *lines])
    usual = {letter: player for letter, player in (("k", KEEPER), ("s", STRIKER)) if letter in places}
    tags += f"\n[Option {options}]" if options else ""
    return table(places, variant="soccer", turn=turn, tags=tags, **usual | more)


def new_match(reds=5, blues=5, tags=""):
    """Red is about to set up, and kicks off."""
    teams = f"[Team red]\n[Team blue]\n{tags}\n[Player red.1-{reds}]\n[Player blue.1-{blues}]"
    return Table(f"[Variant soccer]\n{teams}\n@weather(7) @fans:red(7) @fans:blue(7) @toss(1) @receive:red")


def lined_up(tags=""):
    """The kick-off table is about to be rolled."""
    play = new_match(tags=tags)
    play.move("@setup:red 1=M8 2=M5 3=M11 4=K8 5=A8")
    return play.move("@setup:blue 1=N5 2=N11 3=P8 4=T8 5=Z8", until="kickoff")


def advice(play):
    game, worth = play.match._game, {}
    for rule in game.hearing("on_advising"):
        rule.on_advising(game, play.question, worth)
    return worth
