"""Browsing and searching the dictionary of suit combinations."""
