"""The driver for self-hosted boards: it reads their pages as a YAML profile directs."""
