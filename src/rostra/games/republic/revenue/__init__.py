"""Chapter 3: the Revenue Phase."""
