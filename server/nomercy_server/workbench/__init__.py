"""What a student does in the browser: keeps drafts, tries them, and plays a game by hand."""
