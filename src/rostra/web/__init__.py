"""Routes, pages, the JSON API and static files."""
