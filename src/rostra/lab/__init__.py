"""The balance lab: series of matches, their statistics, and reports."""
