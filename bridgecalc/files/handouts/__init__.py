"""Handouts on disk: the teacher's own, the model lessons, and files that colleagues send."""
