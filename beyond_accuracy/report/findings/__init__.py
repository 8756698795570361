"""Third step: the figures become sentences."""
