"""David Morgan-Mar's Internet rules of 2002, and the Living Rulebook 1.x that they were played on."""
