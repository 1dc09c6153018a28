"""The best way to play one suit, against best defence."""
