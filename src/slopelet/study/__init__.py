"""One small function a workflow rule: paths and settings in, files out."""
