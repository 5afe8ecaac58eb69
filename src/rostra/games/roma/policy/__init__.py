"""G16: how the referee plays a character, from public facts alone. It never reads a plan."""
