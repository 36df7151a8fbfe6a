import type { Touch } from '@callgate/core'
import type { ReactNode } from 'react'

const TESTS = {
  equals: 'is',
  prefix: 'starts with',
  command: 'is',
  path: 'is in',
  host: 'is on',
  glob: 'matches',
  max: 'is at most',
  domain: 'is an address at',
}
const EFFECTS = { read: 'reading', write: 'edits', delete: 'deleting' }
const TOUCHES = { read: 'Reads', write: 'Changes', delete: 'Deletes', use: 'Uses', run: 'Runs' }

/** Words the rules on amounts, addresses, globs and a workspace, and what a call touches. */
export const grantStrings = {
  /** One condition. `command` is a closed form, and `prefix` a command's first words. */
  ruleTest: (test: { argument: ReactNode; type: keyof typeof TESTS; value: ReactNode }): ReactNode => (
    <>
      {test.argument} {TESTS[test.type]} {test.value}
    </>
  ),
  /** `tests` is a `ruleList` of `ruleTest`s. */
  ruleWhere: (tests: ReactNode): ReactNode => <>calls where {tests}</>,
  /** `tool` is given when the grant is for that tool alone. */
  ruleEffect: (grant: {
    effect: keyof typeof EFFECTS
    folder?: ReactNode
    path?: ReactNode
    tool?: ReactNode
  }): ReactNode => (
    <>
      {EFFECTS[grant.effect]}
      {grant.folder && <> in {grant.folder}</>}
      {grant.path && (
        <>
          {grant.effect === 'write' ? ' to' : ''} {grant.path}
        </>
      )}
      {grant.tool && <> with {grant.tool}</>}
    </>
  ),
  /** `root` is given in the settings, which may list the grants of several projects. */
  ruleInProject: ({ what, root }: { what: ReactNode; root?: ReactNode }): ReactNode => (
    <>
      {what} in {root ? <>the project {root}</> : 'this project'}
    </>
  ),
  touches: ({ effect, targets }: { effect: Touch['effect']; targets: ReactNode }): ReactNode => (
    <>
      {TOUCHES[effect]} {targets}
    </>
  ),
  /** The last item of a list that was cut short. */
  touchesMore: 'more',
  touchUnknown: (effect: Touch['effect']): string =>
    effect === 'run' ? 'something that can’t be checked' : 'a path that can’t be checked',
  /** The project's own folder, as a target. */
  touchRoot: 'this project',
  touchOutside: 'outside this project',
  touchProtected: 'protected',
}
