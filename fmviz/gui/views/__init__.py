"""Views draw frames. They never train, and do not know each other."""
