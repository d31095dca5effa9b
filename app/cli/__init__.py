"""The command line, one module to a command. Qt and SQL are imported only by the commands that need them."""
