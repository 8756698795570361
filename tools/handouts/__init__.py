"""What draw_images.py draws."""
