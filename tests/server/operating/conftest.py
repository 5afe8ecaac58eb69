from tests.server.members.conftest import _quiet_log  # noqa: F401
