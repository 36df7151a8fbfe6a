import type { ReactElement, ReactNode } from 'react'

function inline(text: string): ReactNode[] {
  return text.split(/(`[^`\n]+`|\*\*[^*\n]+\*\*)/).map((piece, index) => {
    if (index % 2 === 0) return piece
    return piece.startsWith('`') ? (
      <code key={index}>{piece.slice(1, -1)}</code>
    ) : (
      <b key={index}>{piece.slice(2, -2)}</b>
    )
  })
}

/** A model's text, with code and bold picked out. It is never HTML, and it holds no links or images. */
export function Prose({ text }: { text: string }): ReactElement {
  return (
    <div className="prose">
      {text.split(/^```.*$/m).map((piece, index) =>
        index % 2 === 1 ? (
          <pre key={index}>{piece.replace(/^\n|\n$/g, '')}</pre>
        ) : (
          piece.trim() && (
            <p key={index} dir="auto">
              {inline(piece.trim())}
            </p>
          )
        ),
      )}
    </div>
  )
}
