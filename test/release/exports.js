import { join } from 'node:path';
import ts from 'typescript';

/** By entry, the names of the values and types that a build's declarations export. */
export function declaredExports(dist, entries) {
  const pathOf = (entry) => join(dist, `lib/${entry}.d.ts`);
  const options = {
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    noLib: true,
    types: [],
  };
  const program = ts.createProgram(entries.map(pathOf), options);
  const checker = program.getTypeChecker();
  const namesIn = (entry) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(pathOf(entry))))
      .map(({ name }) => name);
  return Object.fromEntries(entries.map((entry) => [entry, namesIn(entry)]));
}
