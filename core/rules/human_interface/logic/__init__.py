"""What missions and cards add to the rules: objectives, endings, event decks, conditions and effects."""
