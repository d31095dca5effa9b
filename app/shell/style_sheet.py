"""The Qt style sheet. `theme.py` fills in each `$name`."""

STYLE_SHEET = """
QMainWindow::separator { background: $line; width: 1px; height: 1px; }
QSplitter::handle { background: $line; }
QToolTip { background: $raised; color: $text; border: 1px solid $line; padding: 5px; }

QLabel[role="title"] { font-size: 28px; font-weight: 700; }
QLabel[role="heading"] { font-size: 16px; font-weight: 700; }
QLabel[role="section"] { font-size: 11px; font-weight: 700; color: $muted; letter-spacing: 1px; }
QLabel[role="sum"], QLabel[role="debt"], QToolButton[role="name"] { font-size: 20px; font-weight: 700; }
QLabel[role="debt"] { color: $danger; }
QToolButton[role="name"] { padding: 0 2px; }
QLabel[role="name"] { font-size: 14px; font-weight: 700; }
QLabel[role="key"] { color: $muted; border: 1px solid $line; border-radius: 4px; padding: 1px 3px; }
QLabel[role="badge"] {
    font-size: 10px; font-weight: 700; letter-spacing: 1px;
    background: $accent; color: $on_accent; border-radius: 4px; padding: 2px 6px;
}
QLabel[role="passage"] { font-size: 15px; }
QLabel[role="muted"] { color: $muted; }
QLabel[role="footnote"] { font-size: 11px; color: $muted; }
QLabel[role="link"] { color: $accent; }
QLabel[role="good"] { color: $good; }
QLabel[role="warning"] { color: $warning; }
QLabel[role="danger"] { color: $danger; }

QFrame[role="card"] { background: $raised; border: 1px solid $line; border-radius: 6px; }
QFrame[role="popup"] { background: $panel; border: 1px solid $faint; }
QFrame[role="panel"] { background: $panel; }
QFrame[role="ground"] { background: $ground; }
QFrame[role="bar"] { background: $panel; border-top: 1px solid $line; }
QFrame[role="head"] { background: $panel; border-bottom: 1px solid $line; }
QScrollArea { border: none; }
QGraphicsView { border: none; }
QGroupBox { border: 1px solid $line; border-radius: 6px; margin-top: 9px; padding-top: 8px; }
QGroupBox::title { subcontrol-origin: margin; left: 10px; padding: 0 4px; color: $muted; }

QMenuBar { background: $panel; border-bottom: 1px solid $line; padding: 2px 4px; }
QMenuBar::item { padding: 4px 10px; border-radius: 4px; background: transparent; }
QMenuBar::item:selected { background: $hover; }
QMenu { background: $raised; border: 1px solid $line; padding: 5px; }
QMenu::item { padding: 4px 24px 4px 10px; border-radius: 4px; }
QMenu::item:selected { background: $chosen; }
QMenu::item:disabled { color: $faint; }
QMenu::icon, QMenu::indicator { left: 6px; }
QMenu::separator { height: 1px; background: $line; margin: 5px 6px; }
QStatusBar { background: $panel; color: $muted; border-top: 1px solid $line; }
QStatusBar::item { border: none; }
QDockWidget { color: $muted; font-size: 12px; font-weight: 700; }
QDockWidget::title { background: $raised; padding: 6px 12px; }

QPushButton, QToolButton[role="button"], QToolButton[role="primary"], QToolButton[role="danger"] {
    background: $raised; border: 1px solid $line; border-radius: 5px; padding: 6px 14px; outline: none;
}
QToolButton { background: transparent; border: 1px solid transparent; border-radius: 5px; padding: 4px; }
QToolButton[role="button"], QToolButton[role="primary"], QToolButton[role="danger"] { padding: 5px 10px; }
QPushButton:hover, QToolButton:hover { background: $hover; }
QPushButton:focus, QToolButton:focus { border-color: $accent; }
QPushButton:pressed, QToolButton:pressed, QPushButton:checked, QToolButton:checked { background: $chosen; }
QPushButton:checked { border-color: $accent; }
QAbstractButton[role="danger"] { color: $danger; }
QPushButton[role="primary"], QToolButton[role="primary"] {
    background: $accent; border-color: $accent; color: $on_accent; font-weight: 700;
}
QPushButton[role="primary"]:hover, QToolButton[role="primary"]:hover { background: $bright; }
QPushButton[role="primary"]:focus, QToolButton[role="primary"]:focus { border-color: $text; }
QPushButton[role="quiet"] { background: transparent; border-color: transparent; color: $accent; padding: 5px 6px; }
QPushButton[role="quiet"]:hover { background: $hover; }
QPushButton[role="quiet"]:focus { border-color: $accent; }
QPushButton[role="quiet"]:disabled, QPushButton:disabled, QToolButton:disabled { color: $faint; }
QPushButton[role="primary"]:disabled, QToolButton[role="primary"]:disabled { background: $raised; border-color: $line; }
QToolButton::menu-indicator, QPushButton::menu-indicator { image: none; width: 0; }
QToolBar { background: $panel; border: none; border-bottom: 1px solid $line; padding: 4px 8px; spacing: 2px; }
QToolBar::separator { background: $line; width: 1px; height: 1px; margin: 6px; }
QToolButton#qt_toolbar_ext_button { padding: 0; }
QToolButton[role="tool"] { font-size: 11px; color: $muted; padding: 3px 1px; min-width: 42px; }
QToolButton[role="tool"]:checked, #rail QToolButton:checked { color: $accent; }
QFileDialog QToolButton:enabled { background: $faint; } /* Qt draws its arrows in black. */
#rail { background: $panel; border-right: 1px solid $line; }
#rail QToolButton { font-size: 11px; color: $muted; padding: 7px 0; min-width: 58px; }
QPushButton[role="tile"] { background: $panel; border-radius: 8px; padding: 0; }
QPushButton[role="tile"]:hover, QPushButton[role="tile"]:focus { border-color: $accent; }

QLineEdit, QAbstractSpinBox, QComboBox, QPlainTextEdit, QTextEdit {
    background: $field; border: 1px solid $line; border-radius: 4px; padding: 4px 6px;
    selection-background-color: $accent; selection-color: $on_accent;
}
QLineEdit:focus, QAbstractSpinBox:focus, QComboBox:focus, QPlainTextEdit:focus { border-color: $accent; }
QLineEdit:disabled, QAbstractSpinBox:disabled, QComboBox:disabled { color: $faint; background: $panel; }
QComboBox { combobox-popup: 0; }
QComboBox[role="mixed"] { color: $muted; }
QComboBox[role="mixed"] QAbstractItemView { color: $text; }
QComboBox::drop-down { border: none; width: 22px; }
QComboBox::down-arrow { image: $down; width: 12px; height: 12px; }
QComboBox QAbstractItemView { background: $raised; border: 1px solid $line; selection-background-color: $chosen; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; width: 20px; background: transparent; }
QAbstractSpinBox::up-button:hover, QAbstractSpinBox::down-button:hover { background: $hover; }
QAbstractSpinBox::up-arrow { image: $up; width: 10px; height: 10px; }
QAbstractSpinBox::down-arrow { image: $down; width: 10px; height: 10px; }
QCheckBox, QRadioButton { spacing: 8px; }
QCheckBox::indicator, QRadioButton::indicator {
    width: 14px; height: 14px; background: $field; border: 1px solid $faint; border-radius: 3px;
}
QRadioButton::indicator { border-radius: 8px; }
QCheckBox::indicator:checked, QRadioButton::indicator:checked {
    background: $accent; border-color: $accent; image: $tick;
}
QCheckBox::indicator:indeterminate {
    width: 8px; height: 2px; padding: 6px 3px; background: $accent; background-clip: content; border-color: $accent;
}
QCheckBox:focus, QRadioButton:focus { color: $accent; }
QCheckBox::indicator:focus, QRadioButton::indicator:focus { border-color: $text; }
QCheckBox::indicator:checked:disabled { background: $faint; border-color: $faint; }
QSlider::groove:horizontal { height: 4px; background: $faint; border-radius: 2px; }
QSlider::handle:horizontal { width: 14px; margin: -5px 0; background: $accent; border-radius: 7px; }
QProgressBar { background: $field; border: none; border-radius: 3px; text-align: center; }
QProgressBar::chunk { background: $accent; border-radius: 3px; }
QProgressBar[role="warning"]::chunk { background: $warning; }

QListView, QTreeView, QTableView {
    background: $panel; alternate-background-color: $raised; border: none; outline: none; gridline-color: $line;
    selection-background-color: $chosen; selection-color: $text;
}
QListView::item, QTreeView::item { padding: 4px 6px; }
QListView::item:hover, QTreeView::item:hover { background: $hover; }
QListView::item:selected, QTreeView::item:selected { background: $chosen; color: $text; }
QHeaderView { background: $panel; }
QHeaderView::section, QTableCornerButton::section {
    background: $panel; color: $muted; border: none; border-bottom: 1px solid $line; padding: 5px 6px;
}
QTabWidget::pane { border: none; border-top: 1px solid $line; }
QTabBar { qproperty-drawBase: 0; outline: none; }
QTabBar::tab { background: transparent; color: $muted; padding: 7px 14px; border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: $text; }
QTabBar::tab:selected { color: $text; border-bottom-color: $accent; }

QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $line; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: $faint; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
"""
