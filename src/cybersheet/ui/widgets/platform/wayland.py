"""Wayland tells a window nothing of its place, or of panels, and may leave its frame to Qt."""

from PySide6.QtGui import QGuiApplication


def on_wayland() -> bool:
    return QGuiApplication.platformName().startswith("wayland")
