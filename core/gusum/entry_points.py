"""The installed `gusum.*` entry points, remembered on disk until the installation changes.

Importing `importlib.metadata` and scanning every package takes longer than a whole summary.
"""

import json
import os
import sys
import zlib
from contextlib import suppress
from functools import cache

from gusum.storage import cache_folder, write_whole

EntryPoints = dict[str, dict[str, str]]


@cache
def entry_points() -> EntryPoints:
    """Group (without `gusum.`) → name → `module:attribute`."""
    path = cache_folder() / f"plugins-{zlib.crc32(os.fsencode(sys.prefix)):08x}.json"
    fingerprint = _fingerprint()
    with suppress(OSError, ValueError, TypeError, KeyError):
        remembered: EntryPoints = json.loads(path.read_bytes())[fingerprint]
        return remembered
    found = _scan()
    with suppress(OSError):
        write_whole(path, json.dumps({fingerprint: found}).encode())
    return found


def _fingerprint() -> str:
    """Changes whenever a package is installed, upgraded or removed anywhere on the path."""
    packages = []
    for folder in sys.path:
        with suppress(OSError), os.scandir(folder or ".") as entries:
            packages += [
                (entry.path, entry.stat().st_mtime_ns)
                for entry in entries
                if entry.name.endswith((".dist-info", ".egg-info"))
            ]
    return f"{len(packages)}-{zlib.crc32(ascii(packages).encode()):08x}"


def _scan() -> EntryPoints:
    from importlib import metadata

    found: EntryPoints = {}
    # GUSUM's own come first, so that no package can replace a built-in unnoticed.
    for package in (metadata.distribution("gusum"), *metadata.distributions()):
        for point in package.entry_points:
            if point.group.startswith("gusum."):
                group = found.setdefault(point.group.removeprefix("gusum."), {})
                group.setdefault(point.name, point.value)
    return found
