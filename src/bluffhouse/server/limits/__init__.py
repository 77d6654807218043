"""What one address may make the server hold, compute or send."""
