"""The schema. Each module here declares its tables on `metadata`, and has a migration to match."""

import pkgutil
from importlib import import_module

from sqlalchemy import MetaData

metadata = MetaData(naming_convention={"ix": "ix_%(table_name)s_%(column_0_N_name)s"})


def whole_schema() -> MetaData:
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return metadata
