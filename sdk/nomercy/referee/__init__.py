"""Plays many games at once against bots, and checks every answer."""
