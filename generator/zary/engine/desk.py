"""Where a step of the build works."""

from zary.diagnostics import Problems
from zary.engine.output import Staging
from zary.read.folder import Content


class Desk:
    """A step's only way to read files, report problems and hand in output."""

    def __init__(
        self, content: Content, problems: Problems, staging: Staging | None = None
    ) -> None:
        self.content, self.problems, self.staging = content, problems, staging
        self.files: dict[str, bytes] = {}

    def write(self, path: str, content: str | bytes) -> None:
        self.files[path] = content.encode() if isinstance(content, str) else content

    def built(self, path: str, mark: str) -> bytes:
        """A file that an earlier step wrote, by its path and its fingerprint."""
        assert self.staging
        return self.staging.get(path, mark)
