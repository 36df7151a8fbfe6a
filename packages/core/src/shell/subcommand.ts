import { programOf, type Word } from './word.js'

const PACKAGE_MANAGER = '-C --cwd --dir --filter --prefix --registry --workspace'
/** Options that take the next word as their value, and may come before a subcommand. */
const VALUED_OPTIONS = new Map(
  Object.entries({
    docker: '-H -c -l --config --context --host --log-level',
    git: '-C -c --attr-source --config-env --git-dir --namespace --work-tree',
    kubectl: '-n -s --cluster --context --kubeconfig --namespace --server --user',
    npm: `${PACKAGE_MANAGER} -w`,
    pnpm: `${PACKAGE_MANAGER} -F`,
    yarn: PACKAGE_MANAGER,
  }).map(([program, options]) => [program, options.split(' ')]),
)

/** Whether a program's option is known to take the next word as its value. */
export function takesValue(program: string, option: Word): boolean {
  return option.exact && !!VALUED_OPTIONS.get(program)?.includes(option.text)
}

/** Where a command's subcommand stands: the `push` of `git -C app push`. Past the end if it has none. */
export function subcommandIndex(words: Word[]): number {
  const program = programOf(words[0]!)
  let index = 1
  while (words[index]?.text.startsWith('-')) index += takesValue(program, words[index]!) ? 2 : 1
  return index
}
