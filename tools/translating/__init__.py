"""Keep a translation of the course true to the English."""
