"""Real processes under faults, while many tables play. docs/reliability.md says what a run checks."""
