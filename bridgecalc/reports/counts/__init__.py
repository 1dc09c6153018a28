"""The questions of the Deal counts tab."""
