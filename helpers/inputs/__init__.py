"""Checks on what a caller passes in, kept here so that the formulas can stay formulas."""
