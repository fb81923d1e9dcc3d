"""Small tools that every other part may use: checks, rectangles, surfaces and caches."""
