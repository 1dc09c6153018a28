"""The a priori tables, each from a closed formula or a small sum."""
