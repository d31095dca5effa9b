"""`breachplan open`, which is also what runs when no command is given."""

import os
from pathlib import Path
from typing import Annotated

import typer

from app.shell.views import View, view_for
from core.files.bundles import is_bundle
from core.files.errors import BreachplanError
from core.interchange.recognition import is_foreign_map

_VIEWS = {view.name.lower(): view for view in View}


def open_app(
    path: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE", help="A mission, saved game, campaign, design, pack, bundle or map.", readable=False
        ),
    ] = None,
    view: Annotated[
        str | None,
        typer.Option(metavar="editor|table|lab|campaign|library", help="With a mission, table starts a game of it."),
    ] = None,
    screenshot: Annotated[
        Path | None, typer.Option(metavar="OUT.png", help="Save a 1600×900 picture and exit. Needs no display.")
    ] = None,
) -> None:
    """Open the app. The word `open` may be left out."""
    chosen = None if view is None else _view_called(view.lower())
    if screenshot and screenshot.suffix.lower() != ".png":
        raise BreachplanError(f"{screenshot}: a screenshot is a PNG, so its name should end in .png.")
    if screenshot and path and is_foreign_map(path):
        raise BreachplanError(f"{path}: is another tool’s map. Make a mission of it first, with the import command.")
    if screenshot and path and view_for(path) is View.LIBRARY:
        raise BreachplanError(f"{path}: opening it would change your Library. Use --view library with no file.")
    if path and (
        (view_for(path) is View.EDITOR and not (is_bundle(path) or is_foreign_map(path))) or not os.path.exists(path)
    ):
        # What is wrong with the file matters more than whether there is a display to show it on.
        from app.missions import open_mission

        open_mission(path)

    from app.shell import launch

    if screenshot:
        launch.save_screenshot(path, chosen, screenshot)
    else:
        raise typer.Exit(launch.run_window(path, chosen))


def _view_called(name: str) -> View:
    if name not in _VIEWS:
        raise BreachplanError(f"--view: There is no “{name}” view. Choose editor, table, lab, campaign or library.")
    return _VIEWS[name]
