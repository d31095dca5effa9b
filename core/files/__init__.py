"""Reading and writing the files that users keep, and the errors that users see."""
