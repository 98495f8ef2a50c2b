"""Reading and posting on forums. A driver knows no dice."""
