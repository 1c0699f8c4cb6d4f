"""One QPainter path for the screen and for exports."""
