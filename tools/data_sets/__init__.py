"""How the course's data sets are made."""
