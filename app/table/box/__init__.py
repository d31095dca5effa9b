"""Playing beside the real box."""
