"""The answer keys: one module per lesson, each with a dict named EXERCISES."""
