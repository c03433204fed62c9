"""David Morgan-Mar's Internet rules of 2002."""
