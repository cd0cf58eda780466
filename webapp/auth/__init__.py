"""Signing a page in."""
