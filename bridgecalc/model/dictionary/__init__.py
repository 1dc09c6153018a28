"""The dictionary of suit combinations: which holdings it has, and their best play."""
