"""The games that Breachplan knows. Ask `registry` for one."""
