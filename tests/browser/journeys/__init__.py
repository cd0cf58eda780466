"""Whole journeys through Stolik, by players who know only what their pages show."""
