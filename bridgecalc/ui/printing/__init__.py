"""Printing, the handout and export. Imported when first used."""
