"""Stubs generated from player.proto by `make stubs`, and a copy of that file."""
