"""One file for each version of the schema, named `vNNNN_what.py` after its revision."""
