"""What all games are made of: cards, seats, chance, events, refusals and records."""
