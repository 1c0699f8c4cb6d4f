"""Where the parts of each textbook figure go. This is data: `diagram` fills in the numbers."""
