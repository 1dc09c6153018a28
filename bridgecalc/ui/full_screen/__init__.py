"""The answer as large as the screen allows, to be read from across the table."""
