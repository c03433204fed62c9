"""Whole matches on deck, with the options that the conformance suite leaves at their defaults."""

import pytest
from conformance import watch

from housebowl import Match

OPTIONS = "mutiny=literal stable_deck=keel stunty_nine=badly_hurt pass_route=direct wind=every_die foul_spp=false"


@pytest.mark.parametrize(("variant", "seed"), [("drakkar", 1), ("viking-brawl", 2)])
def test_a_match_with_every_option_and_two_mages_replays(variant, seed):
    tags = [f"[Variant {variant}]", f"[Option {OPTIONS}]", f"[Seed {seed}]"]
    tags += [f"[Team {key} weather-mage=1 kegs=1 rerolls=1]" for key in ("red", "blue")]
    tags += ["[Player red.1-8 skills=stunty,dodge]", "[Player blue.1-8 skills=acrobatics,leap]"]
    match = Match.from_log("\n".join([*tags, "@weather(4)"]))
    watch(match, seed)
    assert match.log().count("@weather-mage(") == 2
