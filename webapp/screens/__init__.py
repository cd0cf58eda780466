"""What a page can show: one screen for each kind of target."""
