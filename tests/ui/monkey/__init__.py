"""Seeded random use of the whole window, checked after every step."""
