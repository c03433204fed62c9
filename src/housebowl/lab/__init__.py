"""Many matches by bots, and what they show. docs/lab.md is its manual."""
