"""The experiment: an immutable value that says what to train, and its file."""
