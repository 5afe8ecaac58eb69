"""Chapter 12: exile and the first edition's rules. Each does nothing while its option is off."""
