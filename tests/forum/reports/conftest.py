from tests.cli.conftest import rostra

__all__ = ["rostra"]
