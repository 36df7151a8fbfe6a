import { isPayload, plainName } from '../policy/arguments.js'
import { from } from '../shell/directories.js'
import { globsOfPath } from './places.js'

const DIRECTORY = /^(cwd|workdir|working(dir|directory|folder)|execdir)$/
const COMMAND_DIRECTORY = /^(dir|directory|dirpath)$/
/** Switches that do nothing while they are off. */
const SWITCH =
  /^(isinput|restart|dangerouslydisablesandbox|withescalatedpermissions|followsymlinks|recursive)$/
const REMARK = /^(thought|intention|instruction|securityrisk|requiresapproval|timeout\w*|encoding)$/

/** The arguments that say where a call runs. */
export const directoryArguments = (args: Record<string, unknown>, isCommand: boolean): string[] =>
  Object.keys(args).filter(
    (name) => DIRECTORY.test(plainName(name)) || (isCommand && COMMAND_DIRECTORY.test(plainName(name))),
  )

/** The folder that a call runs in, as a glob from the root. Undefined when that cannot be told. */
export function directoryOf(args: Record<string, unknown>, names: string[]): string | undefined {
  const [given = '.', other] = names.map((name) => args[name]).filter((value) => value !== null)
  return typeof given === 'string' && other === undefined ? from('.', globsOfPath(given)[0]) : undefined
}

/** Whether an argument leaves a call's effects as its command or its paths say. */
export const isInert = (name: string, value: unknown, beside: 'command' | 'path'): boolean =>
  value === null ||
  isPayload(name, value, [beside]) ||
  REMARK.test(plainName(name)) ||
  (SWITCH.test(plainName(name)) && `${value}` === 'false')
