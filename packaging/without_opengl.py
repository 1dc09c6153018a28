"""Runs first in the standalone app, which leaves out Qt's 10 MB of OpenGL bindings.

pyqtgraph imports them at start-up, but only calls them if asked to draw with OpenGL.
"""

import sys
from types import ModuleType

for name in ("PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"):
    sys.modules[name] = ModuleType(name)
vars(sys.modules["PySide6.QtOpenGLWidgets"])["QOpenGLWidget"] = type("QOpenGLWidget", (), {})
