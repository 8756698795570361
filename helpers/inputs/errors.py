"""Errors about a user's data, shown in a notebook without the code that found them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial


@contextmanager
def briefly(prefix: str = "") -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, OSError) as error:
        if isinstance(error, ValueError):
            error.args = (f"{prefix}{error}",)
        # IPython shows what this returns in place of a traceback.
        lines = [f"{type(error).__name__}: {error}"]
        error._render_traceback_ = partial(list, lines)  # type: ignore[union-attr]
        raise
