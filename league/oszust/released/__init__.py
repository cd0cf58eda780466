"""The hard Oszust player of the build 177b6a1, kept as the yardstick. Its play must not change."""
