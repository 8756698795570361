"""Time explorers in JupyterLab: uv run --group browser python tools/benchmark_sliders.py"""

from benchmarks.explorers import main

if __name__ == "__main__":
    main()
