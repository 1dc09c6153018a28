"""The dictionary of suit combinations on pages."""
