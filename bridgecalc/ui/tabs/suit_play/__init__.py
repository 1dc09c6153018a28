"""The Suit play tab."""
