"""The steps of a build. Each is a function of a `Desk` and its arguments, and nothing else.

So the engine may skip a step whose inputs are unchanged, or run it in another process.
"""

from zary.engine import desk, runner
from zary.read.folder import Content

Desk = desk.Desk[Content]
Runner = runner.Runner[Content]
