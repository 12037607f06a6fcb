"""Panels edit the experiment."""
