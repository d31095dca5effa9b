"""How things stand: the turn, the objectives and the dashboards."""
