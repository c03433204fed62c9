"""Teams built from rosters: their files, value and legality, and starting teams."""
