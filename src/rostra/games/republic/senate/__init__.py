"""Chapter 6: the Senate Phase."""
