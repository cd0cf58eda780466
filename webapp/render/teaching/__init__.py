"""Rendering what teaches and explains a game: lessons, advice, the reveal and the replay."""
