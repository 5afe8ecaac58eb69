"""Games played on a forum: posts in, reports out."""
