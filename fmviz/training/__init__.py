"""Runs, their history and replay, and what can be said and drawn about them."""
