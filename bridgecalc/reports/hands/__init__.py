"""The questions of the Patterns and Point counts tabs."""
