"""The guided tour of the editor."""
