import { fileURLToPath } from 'node:url'
import { API, SignatureKind, SymbolFlags, type Symbol } from 'typescript/sync'
import type { Plugin } from 'vite'

export interface PropDoc {
  name: string
  /** As the source writes it. */
  type: string
  required: boolean
  description: string
  defaultValue?: string
  /** The values of a union of strings. */
  options?: string[]
}

/** A component's props, or a hook's signature. The name of a part has a dot: `Question.Root`. */
export interface ExportDoc {
  name: string
  description: string
  props?: PropDoc[]
  signature?: string
  /** The members of what a hook returns, where this package declares them. */
  returns?: PropDoc[]
}

const pathOf = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

/** Asks the compiler about each value that @callgate/react exports. Storybook's own reader needs TypeScript 6 or older. */
export function readExports(): ExportDoc[] {
  const api = new API()
  try {
    const index = pathOf('../packages/react/src/index.ts')
    const { checker, program } = api.createSnapshot({ openFiles: [index] }).getDefaultProjectForFile(index)!
    const declared = (symbol: Symbol): Symbol =>
      symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
    const textOf = (symbol: Symbol): string => symbol.declarations[0]!.resolve()!.getText()
    const commentOf = (symbol: Symbol): string => symbol.getDocumentationComment(checker).replace(/\s+/g, ' ')

    function propDoc(prop: Symbol, component: Symbol): PropDoc {
      const { name } = prop
      const [, written] = /^[^:]+:\s*([^]*?)[,;]?$/.exec(textOf(prop))!
      const type = checker.getNonNullableType(checker.getTypeOfSymbol(prop)!)!
      // A callback's type may have a name that is not exported.
      const [call] = checker.getSignaturesOfType(type, SignatureKind.Call)
      const callback = call && checker.signatureToString(call).replace('): ', ') => ')
      const values = type.isUnionType() ? type.getTypes()!.map((one) => checker.typeToString(one)) : []
      const options =
        values.length > 0 && values.every((value) => value.startsWith('"'))
          ? values.map((value) => JSON.parse(value))
          : undefined
      const [, description, stated] = /^([^]*?)\s*(?:Default: `?([^`]+?)`?\.)?$/.exec(commentOf(prop))!
      const destructured = RegExp(`[{,]\\s*${name}(?:: \\w+)? = ([^,}]+?)\\s*[,}]`).exec(
        textOf(component),
      )?.[1]
      return {
        name,
        type: options ? `'${options.join("' | '")}'` : (callback ?? written!),
        required: !(prop.flags & SymbolFlags.Optional),
        description: description!,
        defaultValue: destructured ?? stated,
        options,
      }
    }

    function docsOf(name: string, symbol: Symbol): ExportDoc[] {
      const type = checker.getTypeOfSymbol(symbol)!
      const [signature] = checker.getSignaturesOfType(type, SignatureKind.Call)
      const description = commentOf(symbol)
      if (name.startsWith('use')) {
        const returns = checker
          .getPropertiesOfType(checker.getReturnTypeOfSignature(signature!)!)
          .filter(({ declarations }) =>
            declarations.some(({ path }) => path.includes('/packages/react/src/')),
          )
          .map((member) => propDoc(member, symbol))
        return [{ name, description, signature: checker.typeToString(type), returns }]
      }
      if (!signature) {
        const parts = checker.getPropertiesOfType(type)
        return [
          { name, description },
          ...parts.flatMap((part) => docsOf(`${name}.${part.name}`, declared(part))),
        ]
      }
      const isOurs = (prop: Symbol): boolean =>
        prop.declarations.some(({ path }) => !path.includes('node_modules'))
      const props = signature.parameters.length
        ? checker.getPropertiesOfType(checker.getParameterType(signature, 0)!)
        : []
      return [{ name, description, props: props.filter(isOurs).map((prop) => propDoc(prop, symbol)) }]
    }

    return checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(index)!)!)
      .filter((symbol) => declared(symbol).flags & SymbolFlags.Value)
      .flatMap((symbol) => docsOf(symbol.name, declared(symbol)))
  } finally {
    api.close()
  }
}

/** Serves the result as `virtual:exports`. */
export const exportDocs = (): Plugin => ({
  name: 'export-docs',
  resolveId: (id) => (id === 'virtual:exports' ? `\0${id}` : null),
  load: (id) => (id === '\0virtual:exports' ? `export default ${JSON.stringify(readExports())}` : null),
})
