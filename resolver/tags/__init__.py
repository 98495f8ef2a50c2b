"""Text to tags: scanning, the grammar and Russian word forms. No I/O."""
