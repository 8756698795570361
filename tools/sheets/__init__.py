"""What homework.py makes its sheets from."""
