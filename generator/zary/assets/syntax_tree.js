// Lets a module in Brython's virtual file system bring its syntax tree (see syntax_tree.py) as a
// fifth item. Brython then compiles that tree, and skips its parser, which is its slowest part.
(($B) => {
  "use strict";

  const LOAD = new $B.ast.Load();

  function build(kind, content, line) {
    if (kind === "constant") return new $B.ast.Constant(content);
    if (kind === "float") return new $B.ast.Constant($B.fast_float(Number(content)));
    if (kind === "builtin") return new $B.ast.Constant($B.builtins[content]);
    return new $B.ast[kind](...decoded(content, line));
  }

  function decoded(value, line) {
    if (value === null) return undefined;
    if (typeof value !== "object") return value;
    if (Array.isArray(value)) return value.map((each) => decoded(each, line));
    const kind = Object.keys(value).find((key) => key !== "line");
    const node = build(kind, value[kind], value.line ?? line);
    node.lineno = node.end_lineno = value.line ?? line;
    node.col_offset = node.end_col_offset = 0;
    if ("ctx" in node) node.ctx ??= LOAD;
    return node;
  }

  const parse = $B._PyPegen.run_parser;
  $B._PyPegen.run_parser = (parser) => {
    const tree = $B.VFS?.[$B.url2name[parser.filename]]?.[4];
    return tree ? decoded(tree, 1) : parse(parser);
  };
})(__BRYTHON__);
