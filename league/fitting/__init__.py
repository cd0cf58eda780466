"""Fitting the weights of a player who scores moves by their traits, from games against the league."""
