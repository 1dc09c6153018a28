"""The questions of the Draws tab, and of the `draw` and `poker` commands."""
