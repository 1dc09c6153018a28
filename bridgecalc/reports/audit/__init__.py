"""The audit of a set of deals: its verdict, the figures behind it, and the boards themselves."""
