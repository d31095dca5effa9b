"""What happens between missions. The rulebook is silent on it, so all of this is house rules."""
