"""Reading deals from PBN, LIN, handviewer links and dealing machines' files."""

from bridgecalc.files.deals.sources import DealSource, Pasted

__all__ = ["DealSource", "Pasted"]
