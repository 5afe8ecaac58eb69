"""Chapter 7: the Combat Phase."""
