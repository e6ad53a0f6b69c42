"""The rules of the game. Imports the standard library only, and does no I/O."""
