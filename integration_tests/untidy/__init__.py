"""A small shop in which ordinary things happen, and its figures worked out in plain Python."""
