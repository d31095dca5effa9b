"""A small firefight built round the hacking rules of Infinity, third edition. See docs/rules/infinity-hacking.md."""
