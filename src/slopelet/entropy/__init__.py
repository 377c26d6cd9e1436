"""Entropy measures, the threshold rule and its validation."""
