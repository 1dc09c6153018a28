"""Drawing from a deck: any conditions, Yarboroughs and poker hands."""
