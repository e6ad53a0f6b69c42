"""Checks a tournament from its seed: every shuffle, every move, the schedule and the ratings."""
