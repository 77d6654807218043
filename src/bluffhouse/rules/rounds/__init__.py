"""What is played for: bids on dice, or cards put face down. A round says who is to blame."""
