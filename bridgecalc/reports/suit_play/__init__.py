"""Reports on the play of one suit."""
