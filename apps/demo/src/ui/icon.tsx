import type { ReactElement } from 'react'

const PATHS = {
  send: 'M10 16V4M5 9l5-5 5 5',
  stop: 'M6 6h8v8H6z',
  close: 'M5 5l10 10M15 5L5 15',
  plus: 'M10 4v12M4 10h12',
  file: 'M5 3h6l4 4v10H5zM11 3v4h4',
  tools: 'M3 6h7M14 6h3M3 14h3M10 14h7M12 4v4M8 12v4',
  log: 'M7 5h10M7 10h10M7 15h10M3.5 5h0M3.5 10h0M3.5 15h0',
  play: 'M6 4l10 6-10 6z',
  model: 'M6 6h8v8H6zM8 3v3M12 3v3M8 14v3M12 14v3M3 8h3M3 12h3M14 8h3M14 12h3',
  options: 'M10 3a7 7 0 100 14 7 7 0 000-14zM10 3v14M10 7h6M10 10h7M10 13h6',
  inbox: 'M3 11l2-7h10l2 7v5H3zM3 11h4l1 2h4l1-2h4',
  window: 'M8 5H4v11h11v-4M11 4h5v5M16 4l-7 7',
}

export type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
