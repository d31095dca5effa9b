"""Squares, edges and areas; steps and sight as graphs, and as bitsets for play."""
