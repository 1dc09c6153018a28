"""A Report on screen: headline, table, chart and working."""
