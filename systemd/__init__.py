"""The systemd units, shipped as `resolver.systemd`."""
