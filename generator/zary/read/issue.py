"""An issue's body."""

from zary.diagnostics import Problems
from zary.model.issue import Header
from zary.model.source import Document
from zary.read.folder import Content
from zary.read.header import read_body
from zary.read.markdown import read_document


def read_issue(content: Content, header: Header, problems: Problems) -> Document:
    return read_document(read_body(content, header.file, problems), problems)
