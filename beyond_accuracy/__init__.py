"""What runs the course: explorers, exercises, the report and the start command."""
