"""Work that is done in child processes, away from the tables."""
