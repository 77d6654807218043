"""What losing a round costs."""
