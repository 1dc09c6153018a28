"""Exact mathematics on integers and Fractions. No Qt, and none of the user's files."""
