"""The named cards of one suit, and how those that are missing may lie."""
