import '@callgate/react/styles.css'
import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import './app.css'

export const metadata: Metadata = { title: 'Callgate with the AI SDK', icons: 'data:,' }

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  )
}
