"""Watch gradient descent and factorization machines learn."""

__version__ = "0.1.0"
