"""Put the course's files into the wheel, and no stray one."""

import runpy
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CourseFiles(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # which reads them from the checkout
            return
        course = runpy.run_path(f"{self.root}/beyond_accuracy/course.py")
        for source, _ in course["all_files"]():
            inside = source.relative_to(course["ROOT"]).as_posix()
            build_data["force_include"][str(source)] = f"beyond_accuracy/originals/{inside}"
