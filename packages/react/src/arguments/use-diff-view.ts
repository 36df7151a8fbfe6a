'use client'
import { useEffect, useState } from 'react'

type DiffViews = typeof import('./diff-view.js')

/** Loads the diff views once they are wanted. Until then, or if that fails, plain fields say the same. */
export function useDiffView(wanted: boolean): DiffViews | undefined {
  const [views, setViews] = useState<DiffViews>()
  useEffect(() => {
    if (wanted) import('./diff-view.js').then(setViews, () => {})
  }, [wanted])
  return views
}
