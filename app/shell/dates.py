"""When something happened, as a person would say it."""

from datetime import date, datetime


def day_and_time(when: datetime) -> str:
    days_ago = (date.today() - when.date()).days
    day = {0: "Today", 1: "Yesterday"}.get(days_ago, f"{when.day} {when:%B %Y}")
    return f"{day} at {when:%H:%M:%S}"
