"""LTI 1.3, by which a learning platform signs people in, lists a class and takes its scores."""
