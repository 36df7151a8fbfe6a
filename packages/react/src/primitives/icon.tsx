import type { ReactElement } from 'react'
import { Glyph, RING } from './glyph.js'

const PATHS = {
  chat: 'M2.25 3.25h11.5v8H7.5l-3 2.5v-2.5H2.25Z',
  block: `${RING}M3.75 3.75l8.5 8.5`,
  braces:
    'M5.75 2.75c-3.5 0-.25 5.25-3.5 5.25 3.25 0 0 5.25 3.5 5.25m4.5-10.5c3.5 0 .25 5.25 3.5 5.25-3.25 0 0 5.25-3.5 5.25',
  chevron: 'm6.25 4.25 3.75 3.75-3.75 3.75',
  check: 'm3 8.5 3.25 3.25L13 4.75',
  checks: 'm1.5 8.5 3 3 6.25-6.75M8 11l.5.5 6.25-6.75',
  close: 'm4 4 8 8m0-8-8 8',
  copy: 'M5.75 5.75h8v8h-8zM10.25 3.25v-1h-8v8h1',
  dots: 'M3 7.5a.5.5 0 1 0 .01 0M8 7.5a.5.5 0 1 0 .01 0M13 7.5a.5.5 0 1 0 .01 0',
  down: 'M8 3v10M4 9l4 4 4-4',
  info: `${RING}M8 7.5V11M8 5v.01`,
  lock: 'M3.25 7.25h9.5v6.5h-9.5zM5.25 7.25V5a2.75 2.75 0 0 1 5.5 0v2.25',
  more: 'M3.5 8h.01M8 8h.01M12.5 8h.01',
  pencil: 'm2.75 13.25.75-3 7.5-7.5L13.25 5l-7.5 7.5Z',
  people:
    'M6 3a2.25 2.25 0 1 0 .01 0M1.75 13.25a4.25 3.5 0 0 1 8.5 0M10.75 3.25a2.25 2.25 0 0 1 0 4M12.25 10.25q2 .75 2 3',
  reply: 'M6 3.5 2.5 7 6 10.5M2.5 7H10a3.5 3.5 0 0 1 3.5 3.5v2',
  search: 'M7 2.25a4.75 4.75 0 1 0 0 9.5 4.75 4.75 0 0 0 0-9.5Zm3.5 8.25 3.25 3.25',
  timer: 'M8 3.75a5.25 5.25 0 1 0 0 10.5 5.25 5.25 0 0 0 0-10.5ZM8 6.5V9M6.5 1.5h3',
  up: 'M8 13V3M4 7l4-4 4 4',
  warning: 'M8 2 14.5 13.5h-13ZM8 6.5V9m0 2.25v.01',
}

/** A decorative icon. The text beside it carries the meaning. */
export function Icon({ name }: { name: keyof typeof PATHS }): ReactElement {
  return <Glyph name={name} path={PATHS[name]} />
}
