"""Russian as players type it and as replies word it. No I/O."""
