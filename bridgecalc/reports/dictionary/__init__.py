"""The dictionary of suit combinations, in words."""
