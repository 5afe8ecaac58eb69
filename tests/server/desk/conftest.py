from tests.server.members.conftest import (  # noqa: F401
    _quiet_log,
    browser,
    shared_world,
    world,
)
