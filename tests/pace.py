"""What keeps a plain run short, and `--thorough`, which does without all of it."""

import gc

import pytest

_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="also run the slow tests, and paint every frame")


def pytest_collection_modifyitems(config, items):
    """Slow tests are left out only when nothing in particular was asked for."""
    named = config.args_source is pytest.Config.ArgsSource.ARGS or config.option.keyword or config.option.markexpr
    if not (named or config.option.thorough):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_collection_finish(session):
    """The tests themselves are a million objects, which the collector would go through again and again."""
    if not session.config.option.thorough:
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


@pytest.fixture
def every_frame(request):
    """Whether a window paints itself after each event, or only when a test looks at it."""
    return request.config.option.thorough or request.node.get_closest_marker("every_frame") is not None


@pytest.fixture(scope="session", autouse=True)
def migrate_once(request):
    """Every new campaign goes through all the migrations. After the first, their outcome is copied instead."""
    from campaign import migrations

    upgrade, statements = migrations.upgrade, []

    def upgrade_or_copy(connection, revision="head"):
        is_new = revision == "head" and not connection.exec_driver_sql("SELECT 1 FROM sqlite_master").first()
        if is_new and statements:
            for statement in statements:
                connection.exec_driver_sql(statement)
            return
        upgrade(connection, revision)
        if is_new:
            statements.extend(_dump(connection))

    with pytest.MonkeyPatch.context() as patch:
        if not request.config.option.thorough:
            patch.setattr(migrations, "upgrade", upgrade_or_copy)
        yield


def _dump(connection):
    return [line for line in connection.connection.iterdump() if line not in ("BEGIN TRANSACTION;", "COMMIT;")]
