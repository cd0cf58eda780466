"""The hard Kabu player of release 0.1.0, kept as the yardstick. Its play must not change."""
