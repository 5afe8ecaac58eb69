"""Chapter 8: the Revolution Phase."""
