"""The cyberwarfare board. It only draws: its words and sums come from the ruleset."""
