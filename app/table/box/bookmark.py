"""Returning to the game exactly as it was, which an undo does not: that keeps what was undone."""

from app.table.host import Host


class Bookmark:
    def __init__(self, host: Host) -> None:
        timeline = host.sitting.timeline
        self._host = host
        self._branch, self._others, self._stops = timeline.branch, list(timeline.others), list(timeline.branch.stops)
        self._place, self._end = timeline.place, timeline.end

    def go_back(self) -> None:
        """Nothing that has been replied since is left on the timeline."""
        timeline, branch = self._host.sitting.timeline, self._branch
        if len(branch.game.replies) > self._end:
            branch.game = branch.game.rewound(self._end)
        timeline.branch, timeline.others, branch.stops = branch, list(self._others), list(self._stops)
        self._host.go_to(self._place)
