"""Measurements of the real process, on loopback. docs/performance.md has the method and the figures."""
