// What each TypeScript file imports and exports, from its syntax alone: the type checker would take many seconds.
import { posix } from "node:path";
import ts from "typescript";

const ALL = "*";

interface Module {
  /** `as` is the name under which it is exported again. */
  imports: { file: string; name: string; as?: string }[];
  /** Without the types that the file names itself: they belong to the signatures of what it exports. */
  exports: string[];
}

type Modules = Map<string, Module>;

export function modulesOf(sources: Record<string, string>): Modules {
  return new Map(Object.entries(sources).map(([file, text]) => [file, moduleOf(file, text)]));
}

function moduleOf(path: string, text: string): Module {
  const imports: Module["imports"] = [];
  const exports: string[] = [];
  const typesNamed = new Set<string>();
  const add = (from: ts.Node | undefined, name: string, as?: string) => {
    if (from && ts.isStringLiteral(from) && from.text.startsWith("."))
      imports.push({ file: posix.join(posix.dirname(path), from.text), name, as });
  };
  const visit = (node: ts.Node) => {
    if (ts.isImportDeclaration(node)) {
      const bindings = node.importClause?.namedBindings;
      const named = bindings && ts.isNamedImports(bindings) ? bindings.elements : undefined;
      for (const name of named?.map(originalName) ?? [ALL]) add(node.moduleSpecifier, name);
    } else if (ts.isExportDeclaration(node)) {
      const named = node.exportClause && ts.isNamedExports(node.exportClause) ? node.exportClause.elements : undefined;
      if (!named) add(node.moduleSpecifier, ALL, ALL);
      for (const element of named ?? []) add(node.moduleSpecifier, originalName(element), element.name.text);
      exports.push(...(named ?? []).map(({ name }) => name.text));
    } else if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
      add(node.arguments[0], ALL);
    } else if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) {
      add(node.argument.literal, ALL);
    } else if (ts.isTypeReferenceNode(node) && ts.isIdentifier(node.typeName)) {
      typesNamed.add(node.typeName.text);
    } else if (ts.isExpressionWithTypeArguments(node) && ts.isIdentifier(node.expression)) {
      typesNamed.add(node.expression.text);
    }
    ts.forEachChild(node, visit);
  };
  const source = ts.createSourceFile(path, text, ts.ScriptTarget.Latest);
  visit(source);
  const declared = source.statements.flatMap(exportedNames).filter((name) => !typesNamed.has(name));
  return { imports, exports: [...declared, ...exports] };
}

function originalName({ propertyName, name }: ts.ImportSpecifier | ts.ExportSpecifier) {
  return (propertyName ?? name).text;
}

function exportedNames(statement: ts.Statement): string[] {
  const modifiers = ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : [];
  if (!modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword)) return [];
  const declarations = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement];
  return declarations.flatMap(({ name }) => (name && ts.isIdentifier(name) ? name.text : []));
}

/** At least one cycle of each knot of files. */
export function cyclesIn(modules: Modules): string[] {
  const cycles = new Set<string>();
  const done = new Set<string>();
  const visit = (file: string, trail: string[]) => {
    if (trail.includes(file)) return void cycles.add([...trail.slice(trail.indexOf(file)), file].join(" -> "));
    if (done.has(file)) return;
    done.add(file);
    for (const next of modules.get(file)?.imports ?? []) visit(next.file, [...trail, file]);
  };
  for (const file of modules.keys()) visit(file, []);
  return [...cycles];
}

/** A re-export is no use by itself: someone must import it from there. */
export function unusedExportsIn(modules: Modules): string[] {
  const used = new Set<string>();
  const use = (file: string, name: string) => {
    if (used.has(`${file}: ${name}`)) return;
    used.add(`${file}: ${name}`);
    for (const next of modules.get(file)?.imports ?? []) {
      if (next.as === ALL) use(next.file, name);
      else if (next.as && [next.as, ALL].includes(name)) use(next.file, next.name);
    }
  };
  for (const { imports } of modules.values()) for (const { file, name, as } of imports) if (!as) use(file, name);
  return [...modules]
    .filter(([file]) => !used.has(`${file}: ${ALL}`))
    .flatMap(([file, { exports }]) => exports.map((name) => `${file}: ${name}`))
    .filter((one) => !used.has(one));
}
