"""Tie a verdict to the code that earned it, as a notebook does not record a later edit."""

import hashlib
import sys


def fingerprint(code: str) -> str:
    lines = [line.rstrip() for line in code.splitlines() if line.strip()]
    return hashlib.sha256("\n".join(lines).encode(errors="replace")).hexdigest()[:8]


def of_running_cell() -> str:
    """The fingerprint of the notebook's cell that is being run, or "" outside a notebook."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    code = getattr(shell, "parent_header", {}).get("content", {}).get("code")
    return fingerprint(code) if code else ""
