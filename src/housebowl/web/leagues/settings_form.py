"""A league's settings, to and from their form."""

from pydantic import ValidationError

from housebowl.core.names import title
from housebowl.league import BONUSES, RANKINGS, SETTINGS_HELP, LeagueError, Settings, read_settings
from housebowl.web.leagues.forms import Typed
from housebowl.web.leagues.serving import Context
from housebowl.web.pages.choices import Choice
from housebowl.web.pages.variants import variants

_MOST_BONUSES = 20
_WORDS = ("season", "showpiece", "sideshow", "wild_card", "trophy", "mvp")
_COUNTS = {
    "rounds": "the number of rounds",
    "finals": "the number of teams in the play-offs",
    "win": "the points for a win",
    "draw": "the points for a draw",
    "loss": "the points for a loss",
}
_SUMS = {"expenses_from": "the start of spiralling expenses", "expenses_step": "the step of spiralling expenses"}
_SWITCHES = ("free_fans", "extra_winnings", "double_fame")


def settings_context(settings: Settings) -> Context:
    cards = variants()
    hired = {"stars": "Star players", "mercenaries": "Mercenaries"}
    wares = {name: ware.title for name, ware in settings.rules.values.inducements.items()}
    return {
        "settings": settings,
        "choice": Choice.model_construct(
            variant=settings.variant, options=settings.options, files=settings.files
        ).model_dump_json(),
        "variants": {card["name"]: card["title"] for card in cards},
        "inducements": hired | {name: title(name) for name in settings.banned_inducements} | wares,
        "most_bonuses": _MOST_BONUSES,
        "bonuses": BONUSES,
        "rankings": RANKINGS,
        "explained": SETTINGS_HELP,
    }


def _choice(form: Typed) -> Choice:
    """The script keeps `choice` up to date. Without it, only the list of variants can have changed."""
    variant = form.text("variant")
    try:
        choice = Choice.model_validate_json(form.text("choice") or "{}")
        return choice if variant in ("", choice.variant) else Choice(variant=variant, options={}, files={})
    except ValidationError:
        raise LeagueError("the variant could not be read; choose it again") from None


def _bonuses(form: Typed) -> list[dict[str, object]]:
    return [
        {
            "when": when,
            "count": form.needed(f"bonus-{row}-count", f"the count of bonus {row + 1}"),
            "points": form.needed(f"bonus-{row}-points", f"the points of bonus {row + 1}"),
        }
        for row in range(_MOST_BONUSES)
        if (when := form.text(f"bonus-{row}-when"))
    ]


def typed_settings(form: Typed) -> Settings:
    """An empty box leaves a setting as usual."""
    data: dict[str, object] = {name: form.text(name) or None for name in (*_WORDS, "play_off_rules")}
    data |= {name: form.number(name, what) for name, what in _COUNTS.items()}
    data |= {name: form.gold(name, what) for name, what in _SUMS.items()}
    data |= {name: form.ticked(name) for name in _SWITCHES}
    data |= {
        "bonuses": _bonuses(form),
        "ranking": list(dict.fromkeys(filter(None, (form.text(f"ranking-{row}") for row in range(len(RANKINGS)))))),
        "banned_inducements": form.each("banned_inducements"),
    }
    return read_settings(
        {name: value for name, value in data.items() if value is not None} | _choice(form).model_dump()
    )
