"""Draw the pictures in images/: uv run python tools/draw_images.py"""

from handouts.drawing import main

if __name__ == "__main__":
    main()
