"""What build_site.py makes the site and the decks from."""
