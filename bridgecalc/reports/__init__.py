"""A question in, a frozen Report out. No Qt."""
