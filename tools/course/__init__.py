"""Reading the lessons, and opening them in a browser."""
