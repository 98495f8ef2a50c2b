"""A small forum on loopback, for practice and for tests."""
