"""The Draws tab: one small form for each kind of question, and examples that fill them in."""
