"""The Audit tab, and the ways that deals reach it."""
