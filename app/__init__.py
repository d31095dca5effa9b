"""The program: the command line and the window that join the other packages."""
