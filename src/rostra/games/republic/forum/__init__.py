"""Chapter 4: the Forum Phase."""
