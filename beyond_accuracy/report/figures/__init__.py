"""Second step: the cases become figures and verdicts, with no words."""
