"""Tells an author which habits and situations cost a bot games, and what mending them gains."""
