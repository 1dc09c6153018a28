"""The exact odds of contract bridge."""
