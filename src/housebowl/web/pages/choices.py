"""The rules that a request is about."""

from pydantic import BaseModel, ConfigDict, Field

from housebowl.core.ruleset import Ruleset
from housebowl.variants.loader import load
from housebowl.variants.shelf import MOST_FILES
from housebowl.web.models import Text, Word


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Choice(Body):
    variant: Word = Field("lrb6", description="Parts joined by +. One that ends in .toml is in files.")
    options: dict[Word, bool | int | Word] = Field({}, max_length=100)
    files: dict[Word, Text] = Field({}, max_length=MOST_FILES, description="The text of each variant file, by name.")

    def rules(self) -> Ruleset:
        """With `files` given, even empty, the loader opens no path."""
        return load(self.variant, self.options, self.files)[0]
