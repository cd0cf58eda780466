"""The league: it measures the computer players against whatever answers them best, and trains them."""
