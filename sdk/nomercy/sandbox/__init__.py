"""Builds the bubblewrap sandbox. docs/sandbox.md says what it promises."""
