"""The best way to play one suit, against best defence and with unlimited entries."""
