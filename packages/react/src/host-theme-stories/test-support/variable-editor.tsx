import {
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react'
import { TOKEN_NAMES } from '../../theme/token-names.js'

const FIELD: CSSProperties = {
  font: '12px ui-monospace, monospace',
  minWidth: 0,
  height: 26,
  boxSizing: 'border-box',
}

/** A field for each CSS variable, what they do to its children, and the CSS to copy. */
export function VariableEditor({ children }: { children: ReactNode }): ReactElement {
  const preview = useRef<HTMLDivElement>(null)
  const [defaults, setDefaults] = useState<Record<string, string>>({})
  const [chosen, setChosen] = useState<Record<string, string>>({})
  useLayoutEffect(() => {
    const style = getComputedStyle(preview.current!)
    const valueOf = (name: string) =>
      style.getPropertyValue(`--_cg-${name}`) || style.getPropertyValue(`--cg-default-${name}`)
    setDefaults(Object.fromEntries(TOKEN_NAMES.map((name) => [`--cg-${name}`, valueOf(name)])))
  }, [])
  const changed = Object.entries(chosen).filter(([name, value]) => value && value !== defaults[name])
  const css = [':root {', ...changed.map(([name, value]) => `  ${name}: ${value};`), '}']

  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 24 }}>
      <div
        ref={preview}
        data-cg-root
        style={{ flex: '1 1 320px', minWidth: 0, ...Object.fromEntries(changed) }}
      >
        {children}
        <label>
          Your CSS
          <textarea
            readOnly
            rows={css.length}
            value={css.join('\n')}
            style={{ ...FIELD, height: 'auto', width: '100%' }}
          />
        </label>
      </div>
      <div
        style={{
          flex: '1 1 300px',
          display: 'grid',
          gridTemplateColumns: 'auto minmax(0, 1fr) 32px',
          gap: '2px 8px',
          alignContent: 'start',
        }}
      >
        {Object.entries(defaults).map(([name, initial]) => {
          const value = chosen[name] ?? initial
          const onChange = ({ target }: { target: { value: string } }) =>
            setChosen({ ...chosen, [name]: target.value })
          // A minifier shortens #ffffff, which a colour input cannot read.
          const colour = value.replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3')
          return (
            <div key={name} style={{ display: 'contents' }}>
              <label style={{ display: 'contents' }}>
                <span style={{ font: FIELD.font, alignSelf: 'center' }}>{name}</span>
                <input value={value} onChange={onChange} style={FIELD} />
              </label>
              {/^#\w{6}$/.test(colour) ? (
                <input
                  type="color"
                  aria-label={`Pick ${name}`}
                  value={colour}
                  onChange={onChange}
                  style={{ ...FIELD, width: 32, padding: 2 }}
                />
              ) : (
                <span />
              )}
            </div>
          )
        })}
      </div>
    </div>
  )
}
