"""Working out the calls that bring Telegram in line with a table. Nothing here changes or sends anything."""
