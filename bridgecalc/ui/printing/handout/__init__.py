"""Handouts in the window: collecting answers, the editor, and opening an answer again."""
