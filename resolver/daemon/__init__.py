"""The poller, the referee, the poster and their schedule."""
