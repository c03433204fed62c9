"""`housebowl verify`."""

from housebowl.cli import files
from housebowl.cli.output import say, say_json
from housebowl.match.verifying import verify


def run(file: str, commitment: str | None, as_json: bool) -> None:
    verified = verify(files.read_text(file), commitment)
    if as_json:
        say_json({**verified._asdict(), "faults": []})
        return
    say(f"All {verified.dice:,} dice come from the key, and the key fits the commitment {verified.commitment}.")
    if not verified.over:
        say("The log stops before the end of the match.")
    if commitment is None:
        say("Check that this is the commitment that you were shown at the start, or give that with --commitment.")
