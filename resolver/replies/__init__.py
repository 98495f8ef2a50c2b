"""What the daemon says, and how it looks in the markup of each forum. No I/O."""
