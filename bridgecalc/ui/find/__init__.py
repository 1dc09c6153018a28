"""The Find box. What its text means is for `bridgecalc.finding` to say."""
