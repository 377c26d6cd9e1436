"""Compilation, vector instructions and threads: what the kernels stand on."""
