"""What runs the course: explorers, exercises, the report and the start command."""

from beyond_accuracy.languages import set_language

__all__ = ["set_language"]
