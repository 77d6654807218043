"""Many servers that share one PostgreSQL store."""
