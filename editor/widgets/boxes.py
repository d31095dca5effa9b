"""A box to choose from, whose longest choice does not widen its panel."""

from PySide6.QtWidgets import QComboBox


def narrow_box(name: str) -> QComboBox:
    box = QComboBox(minimumContentsLength=6)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setAccessibleName(name)
    return box
