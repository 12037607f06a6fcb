"""Views draw frames. They never train, and do not know each other."""

import PySide6.QtWidgets  # noqa: F401 (pyqtgraph takes the binding that is already loaded)
