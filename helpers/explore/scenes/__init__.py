"""The lessons' explorers. Each is a function from the sliders' values to a picture."""
