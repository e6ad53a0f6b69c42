"""Starts bots, connects to them, and holds them to their limits."""
