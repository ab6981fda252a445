"""`make diff`: what a change does to the marts."""
