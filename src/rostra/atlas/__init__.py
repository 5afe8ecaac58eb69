"""Maps as the games load them. `scripts/build-maps` draws them ahead of time."""
