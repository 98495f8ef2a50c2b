"""Text to requests and orders: scanning, the grammar and hints. No I/O."""
