"""Steps 1 to 4: networks, programs and terminals."""
