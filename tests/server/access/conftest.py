from tests.server.members.conftest import _haste, _quiet_log  # noqa: F401
