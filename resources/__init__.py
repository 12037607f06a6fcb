"""Lessons, surfaces and small data sets that ship with fmviz."""
