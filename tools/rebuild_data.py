"""Rebuild helpers/data from its public sources: uv run --group data python tools/rebuild_data.py"""

from data_sets.rebuilding import main

if __name__ == "__main__":
    main()
