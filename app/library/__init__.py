"""The Library view: where owners make the cards and tiles match their box."""
