'use client'
import { useEffect, useLayoutEffect as useClientLayoutEffect } from 'react'

/** `useLayoutEffect`, without React 18's warning on the server. */
export const useLayoutEffect = typeof document === 'undefined' ? useEffect : useClientLayoutEffect
