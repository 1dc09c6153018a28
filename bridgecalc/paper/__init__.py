"""Reports onto pages and pictures. QtGui, no widgets."""
