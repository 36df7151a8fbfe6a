import { count, grouped } from './count.js'

/** The words of the argument views, and of long text wherever it appears. */
export const argumentStrings = {
  noArguments: 'No arguments',
  showRawText: 'Raw text',
  /** Names the scrolling area that holds a long text. */
  fullText: 'Full text',
  stillArriving: 'More is still arriving',
  showAll: 'Show all',
  showAllLines: (lines: number): string => `Show all ${count(lines, 'line')}`,
  showAllCharacters: (characters: number): string => `Show all ${count(characters, 'character')}`,
  showAllItems: (items: number): string => `Show all ${count(items, 'item')}`,
  showMoreFields: (fields: number): string => `Show ${count(fields, 'more field')}`,
  showLess: 'Show less',
  scrollForRest: 'Scroll to read the rest',
  uncoveredNote: 'No rule allows the marked part.',
  /** Shown when a URL's real host is not the one that it seems to name. */
  realHost: (host: string): string => `This address goes to ${host}`,
  diffLabel: 'Changes',
  diffSummary: (added: number, removed: number): string =>
    `${count(added, 'line')} added, ${grouped(removed)} removed`,
  lineAdded: 'Added',
  lineRemoved: 'Removed',
  unchangedLines: (lines: number): string => count(lines, 'unchanged line'),
  showUnchanged: 'Show unchanged',
  noFinalLineBreak: 'No line break at the end',
}
