"""Dialogs gather a choice and hand it back. They change nothing themselves."""
