"""What is for sale, what it would do, and why it cannot be had."""
