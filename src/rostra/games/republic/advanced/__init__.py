"""Chapter 10: one module for each optional rule. Each does nothing while its option is off."""
