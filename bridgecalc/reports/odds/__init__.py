"""The questions of the Odds tab."""
