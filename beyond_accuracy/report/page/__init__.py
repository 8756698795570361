"""Last step: the findings and figures become a page."""
