import type { Path } from '../policy/matchers/path.js'
import type { FileEffect, Touch } from '../policy/rule.js'
import { from, type Directories } from '../shell/directories.js'
import type { PathBudget } from '../shell/path-budget.js'
import type { PathUse } from '../shell/paths.js'
import { locate, textOf, type Place } from './places.js'
import type { Protection } from './protection.js'

/** A workspace's root and its protected paths. */
export interface Project {
  /** The root as rules spell it. */
  name: string
  root: Path
  isProtected: Protection
}

/** One thing that a call does at one place. */
export interface Effect extends Pick<PathUse, 'access' | 'deep' | 'implied'> {
  /** Undefined when it cannot be told. */
  place: Place | undefined
  protected: boolean
}

/** More than this could not be read on a card. What is marked comes first, so it is never left out. */
const MAX_TOUCHES = 40
const MAX_TARGET_LENGTH = 300

/** What is done at a path, before it is known where that is. */
export type Reach = Omit<PathUse, 'words'>

/** Finds where each path leads from each folder, which is a glob from the root. */
export function effectsAt(
  { root, isProtected }: Project,
  folders: Directories,
  paths: Reach[],
  budget: PathBudget,
): Effect[] {
  const effects: Effect[] = []
  for (const folder of folders) {
    for (const { glob, access, deep, implied } of paths) {
      const whole = root.windows && /^[A-Z]:/.test(glob ?? '') ? glob : from(folder, glob)
      if (!budget.spend([whole])) return [...effects, { access: 'read', place: undefined, protected: false }]
      const place = locate(root, whole)
      effects.push({ access, deep, implied, place, protected: !!place && isProtected(place, access, deep) })
    }
  }
  return effects
}

/** Whether a grant of the workspace may speak for an effect. */
export const isConfined = (effect: Effect): boolean => !!effect.place?.inside && !effect.protected

/** Whether an effect is one that a grant names. */
export const isOnFile = (effect: Effect): effect is Effect & { access: FileEffect } =>
  effect.access !== 'enter' && effect.access !== 'use'

/** Whether an effect is on a protected path, or could be. */
export const needsHuman = (effect: Effect): boolean => effect.protected || (!effect.place && isOnFile(effect))

/** What a card says that a call touches. */
export function touchesOf(effects: Effect[], programs: (string | undefined)[] = []): Touch[] {
  const clip = (text: string): string =>
    text.length > MAX_TARGET_LENGTH ? `${text.slice(0, MAX_TARGET_LENGTH)}…` : text
  const touches = new Map<string, Touch>()
  const add = (touch: Touch): unknown => touches.set(JSON.stringify(touch), touch)
  const marksOf = (effect: Effect): string => `${effect.access} ${effect.place?.inside} ${effect.protected}`
  const said = new Set(effects.filter(({ implied }) => !implied).map(marksOf))
  for (const effect of effects) {
    if (effect.implied && said.has(marksOf(effect))) continue
    if (isConfined(effect) && (effect.implied || !isOnFile(effect))) continue
    const { place } = effect
    add({
      effect: isOnFile(effect) ? effect.access : 'use',
      ...(place && { target: clip(textOf(place)) }),
      ...(place && !place.inside && { outside: true }),
      ...(effect.protected && { protected: true }),
    })
  }
  for (const program of programs) add({ effect: 'run', ...(program && { target: clip(program) }) })
  const rank = (touch: Touch): number =>
    touch.protected
      ? 0
      : touch.outside || !touch.target
        ? 1
        : 2 + ['run', 'delete', 'write', 'read'].indexOf(touch.effect)
  return [...touches.values()].sort((a, b) => rank(a) - rank(b)).slice(0, MAX_TOUCHES)
}
