import type { Link } from '@callgate/core/link'

/** Makes a loop in which an item that cannot be read is reported, and does not hide those after it. */
export const eachOrReport =
  (link: Pick<Link, 'report'>) =>
  <Item>(items: Iterable<Item>, read: (item: Item) => unknown): void => {
    for (const item of items) {
      try {
        read(item)
      } catch (cause) {
        link.report(cause)
      }
    }
  }
