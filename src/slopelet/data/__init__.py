"""Readers, the catalogue of data sets, and downloads."""
