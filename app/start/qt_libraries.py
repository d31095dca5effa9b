"""The system libraries that Qt needs on Linux. Without them it fails with a traceback, or blames the wrong one."""

import ctypes
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from app.start import SetupError

# Each library that Qt's binaries link to, with the Debian package that holds it.
TO_DRAW = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
FOR_A_WINDOW = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
COMMANDS_THAT_DRAW = ("open", "export", "test")


def require(arguments: list[str], *, install_as_root: bool = False) -> None:
    """Raises SetupError, with the command that cures it, if this command line needs a library that is not there."""
    if sys.platform != "linux":
        return
    needed = needed_for(arguments, os.environ)
    missing = _missing(needed)
    if missing and install_as_root and os.geteuid() == 0:
        print("Installing the system libraries that Qt needs.", file=sys.stderr, flush=True)
        unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for command in _install_commands(missing):
            subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=unattended)
        missing = _missing(needed)
    if missing:
        sudo = "sudo " if os.geteuid() else ""
        cure = " && ".join(sudo + shlex.join(command) for command in _install_commands(missing))
        advice = f"Install them with:\n    {cure}" if cure else "Install them with your package manager."
        raise SetupError(
            f"Breachplan draws with Qt, which needs these system libraries: {', '.join(missing)}. {advice}"
        )


def needed_for(arguments: list[str], variables: Mapping[str, str]) -> dict[str, str]:
    first = arguments[0] if arguments else ""
    command = first if first.isalpha() and not os.path.isfile(first) else "open"
    options = {argument.partition("=")[0] for argument in arguments}
    draws = command in COMMANDS_THAT_DRAW or any(argument.lower().endswith(".pdf") for argument in arguments)
    if not draws or options & {"-h", "--help", "--version"}:
        return {}
    windowed = command == "open" and "--screenshot" not in options
    return TO_DRAW | FOR_A_WINDOW if windowed and _on_x11(variables) else TO_DRAW


def _on_x11(variables: Mapping[str, str]) -> bool:
    """Qt takes the first platform on its list that works, and each may carry options after a colon."""
    platforms = [each.partition(":")[0] for each in (variables.get("QT_QPA_PLATFORM") or "wayland;xcb").split(";")]
    compositor = variables.get("WAYLAND_DISPLAY")
    if not (compositor and os.path.exists(Path(variables.get("XDG_RUNTIME_DIR", ""), compositor))):
        platforms = [platform for platform in platforms if not platform.startswith("wayland")]
    return platforms[:1] == ["xcb"] and bool(variables.get("DISPLAY"))


def _missing(libraries: Mapping[str, str]) -> dict[str, str]:
    return {library: package for library, package in libraries.items() if not _loads(library)}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _install_commands(missing: Mapping[str, str]) -> list[list[str]]:
    if shutil.which("apt-get"):
        return [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *missing.values()]]
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):
            # RPM finds a package by the library that it provides.
            return [[manager, "install", "-y", *(f"{library}()(64bit)" for library in missing)]]
    return []
