"""PettingZoo environments. docs/env.md is their manual."""
