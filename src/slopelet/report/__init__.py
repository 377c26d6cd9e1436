"""Tables, figures, claims and the report page."""
