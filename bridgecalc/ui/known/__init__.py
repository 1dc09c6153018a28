"""The Known dock: what the player knows of the four hands."""
