"""Four-way Dungeon Bowl, by Shawn of the Brisbane Area Blood Bowl League, after Jervis Johnson's Dungeonbowl."""
