"""Pictures and clips of a view or of the whole window."""
