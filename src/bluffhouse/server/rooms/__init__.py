"""Runs the tables: a hall holds a room for each one in use."""
