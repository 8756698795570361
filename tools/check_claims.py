"""Measure how often the report's claims are true: uv run python tools/check_claims.py"""

import argparse
import os

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=500, help="for each world (default: 500)")
    os.environ["OMP_NUM_THREADS"] = "1"  # before numpy loads, since each world has its own process
    from simulations.table import print_tables

    print_tables(parser.parse_args().trials)
