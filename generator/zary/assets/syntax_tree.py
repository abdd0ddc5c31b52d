"""A module's syntax tree as JSON, which spares the page most of the work of compiling it.

A node is `{KIND: [its fields]}`, less any at the end that are empty or `Load`, and a statement has
a `line` too. `syntax_tree.js` reads this. Docstrings, annotations and all under `TYPE_CHECKING` are
left out, since nothing runs them.
"""

import ast

JS_ESCAPES = str.maketrans({"\\": "\\\\", "'": "\\'", "\n": "\\n", "\r": "\\r"})
LARGEST_JS_INT = 2**53 - 1
ANNOTATIONS = ("annotation", "returns")


class NoTree(Exception):
    """The module has something that Brython's trees hold differently, so it must go as text."""


def encoded(node: object) -> object:
    if isinstance(node, list):
        if node and isinstance(node[0], ast.stmt):
            nothing = [ast.Pass(lineno=node[0].lineno)]
            node = [each for statement in node for each in what_runs(statement)] or nothing
        return [encoded(each) for each in node]
    if isinstance(node, ast.Constant):
        return constant(node.value)
    if isinstance(node, ast.Match):
        raise NoTree
    if not isinstance(node, ast.AST):
        return node
    fields = [None if name in ANNOTATIONS else getattr(node, name, None) for name in node._fields]
    while fields and (fields[-1] in (None, []) or isinstance(fields[-1], ast.Load)):
        fields.pop()
    line = {"line": node.lineno} if isinstance(node, ast.stmt) else {}
    return {type(node).__name__: encoded(fields)} | line


def what_runs(statement: ast.stmt) -> list[ast.stmt]:
    match statement:
        case ast.Expr(value=ast.Constant()) | ast.AnnAssign(value=None):
            return []
        case ast.AnnAssign(target=target, value=ast.expr() as value):
            return [ast.Assign([target], value, lineno=statement.lineno)]
        case ast.If(test=ast.Name(id="TYPE_CHECKING"), orelse=otherwise):
            return [each for inner in otherwise for each in what_runs(inner)]
    return [statement]


def constant(value: object) -> dict[str, object]:
    """Brython keeps a string as it will stand between quotes in JavaScript."""
    if isinstance(value, str):
        return {"constant": value.translate(JS_ESCAPES)}
    if isinstance(value, int) and value <= LARGEST_JS_INT:
        return {"constant": value}
    if isinstance(value, float):
        return {"float": repr(value).replace("inf", "Infinity")}
    if value is None or value is Ellipsis:
        return {"builtin": repr(value)}
    raise NoTree
