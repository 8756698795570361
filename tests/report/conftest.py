import pytest

from beyond_accuracy.report import make_report


@pytest.fixture
def report_on(tmp_path):
    """A report on a file with this text."""

    def report_on(text, **options):
        path = tmp_path / "file.csv"
        path.write_text(text, encoding="utf-8")
        return make_report(path, **options)

    return report_on
