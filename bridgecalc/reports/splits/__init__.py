"""The questions of the Suit splits tab."""
