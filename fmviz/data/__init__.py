"""Files and generators become tables, and tables become encoded, scaled sparse rows."""
