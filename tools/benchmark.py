"""Time helpers beside its peers: uv run --group benchmark python tools/benchmark.py

Prints the tables of docs/speed.md. Stops if any answer disagrees with a peer's.
"""

import tempfile
from pathlib import Path

from benchmarks.files import print_file_times
from benchmarks.growth import print_growth, print_import_times
from benchmarks.races import print_races

if __name__ == "__main__":
    print_races()
    with tempfile.TemporaryDirectory() as scratch:
        print_file_times(Path(scratch))
        print_growth(Path(scratch))
    print_import_times()
