"""The released name for `tools/benchmark.py explorers`."""

from benchmark import main

if __name__ == "__main__":
    main(["explorers"])
