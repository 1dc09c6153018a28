"""Exact mathematics on integers and Fractions. No Qt, no files, no number formatting."""
