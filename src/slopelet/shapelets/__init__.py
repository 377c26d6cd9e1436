"""Shapelet search, distances and classifiers."""
