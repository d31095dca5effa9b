import base64

from PySide6.QtGui import QColor, QImage

from editor.drawing.images import encoded


def halves(width=60, height=40):
    """A PNG in base64, red on the left and green on the right."""
    image = QImage(2, 1, QImage.Format.Format_RGB32)
    image.setPixelColor(0, 0, QColor("#ff0000"))
    image.setPixelColor(1, 0, QColor("#00ff00"))
    return base64.b64encode(encoded(image.scaled(width, height), b"png")).decode()
