"""What runs unattended: it polls the forum, brings posts to the referee and posts the answers."""
