"""Find: from what a player would say to the places in the window that answer it."""
