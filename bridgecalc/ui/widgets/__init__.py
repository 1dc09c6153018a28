"""Small controls that several tabs share."""
