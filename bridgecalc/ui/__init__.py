"""The window. A tab is a form that yields a question, above a view of its answer."""
