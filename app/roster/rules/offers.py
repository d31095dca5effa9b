from app.roster.desk import Desk
from app.shell.notice import Notice


class OfferNotice(Notice):
    def __init__(self, desk: Desk) -> None:
        super().__init__("update")
