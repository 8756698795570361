"""What check_claims.py simulates."""
