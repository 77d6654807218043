"""A table: its company, its clock and its game. No I/O, and time is an argument."""
