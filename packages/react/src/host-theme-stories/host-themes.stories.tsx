import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState, type CSSProperties, type ReactElement, type ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { expect, waitFor } from 'storybook/test'
import variables from '../../examples/themes/variables.css?raw'
import vscode from '../../examples/themes/vscode.css?raw'
import styles from '../styles.css?inline'
import { buildTailwind, vscodeVariables } from './test-support/hosts.js'
import { expectDialogsToLook, SampleChat } from './test-support/sample-chat.js'

/** Ways in which a host makes the components its own. Each story checks that both dialogs follow. */
const meta: Meta = {
  title: 'Themes',
  parameters: { docs: { story: { inline: false, height: '460px' } } },
}
export default meta

const PAPER = {
  backgroundColor: 'rgb(255, 250, 240)',
  color: 'rgb(51, 39, 26)',
  fontFamily: 'Georgia, serif',
}
const panel = (background: string): CSSProperties => ({
  background,
  padding: '16px 16px 4px',
  borderRadius: 12,
})

/** Variables on an ancestor, which the dialogs are not inside. */
export const VariablesOnly: StoryObj = {
  render: () => (
    <div className="paper" style={panel('#fffaf0')}>
      <style>{variables}</style>
      <SampleChat theme="light" />
    </div>
  ),
  play: ({ canvasElement }) => expectDialogsToLook(canvasElement, PAPER),
}

const PAGE = 'rounded-xl bg-(--card) p-4'
const BUTTON = 'mt-4 rounded-md border border-(--border) px-3 py-1.5 text-sm text-(--card-foreground)'

/** Built by Tailwind, reset included. Its utilities win over the components' own rules. */
export const ShadcnAndTailwind: StoryObj = {
  parameters: { stylesheet: false },
  loaders: async () => ({ css: await buildTailwind(`${PAGE} ${BUTTON} gap-3`) }),
  render: (_, { loaded, globals }) => (
    <div className={globals.theme === 'dark' ? `dark ${PAGE}` : PAGE}>
      <style>{loaded.css}</style>
      <SampleChat className="gap-3" buttonClassName={BUTTON} />
    </div>
  ),
  async play({ canvas, canvasElement, globals }) {
    const isDark = globals.theme === 'dark'
    const allow = getComputedStyle(canvas.getByRole('button', { name: 'Allow' }))
    await expect(allow.backgroundColor).toBe(isDark ? 'oklch(0.922 0 0)' : 'oklch(0.205 0 0)')
    await expect(getComputedStyle(canvasElement.querySelector('.gap-3')!).rowGap).toBe('12px')
    await expectDialogsToLook(canvasElement, {
      backgroundColor: isDark ? 'oklch(0.205 0 0)' : 'oklch(1 0 0)',
    })
  },
}

export const VsCode: StoryObj = {
  name: 'VS Code',
  render: (_, { globals }) => (
    <div style={panel('var(--vscode-editor-background)')}>
      <style>{vscodeVariables(globals.theme) + vscode}</style>
      <SampleChat />
    </div>
  ),
  play: ({ canvasElement, globals }) =>
    expectDialogsToLook(canvasElement, {
      color: globals.theme === 'dark' ? 'rgb(204, 204, 204)' : 'rgb(59, 59, 59)',
      fontFamily: 'Ubuntu, sans-serif',
    }),
}

/** Plain, and all of it works. The one rule here is the host's own, for the page. */
export const NoStylesheet: StoryObj = {
  parameters: {
    stylesheet: false,
    // The size of a button is the browser's here, which WCAG exempts.
    a11y: { config: { rules: [{ id: 'target-size', enabled: false }] } },
  },
  render: (_, { globals }) => (
    <>
      <style>{`body { color-scheme: ${globals.theme}; color: CanvasText; font: 14px/1.45 system-ui, sans-serif }`}</style>
      <SampleChat />
    </>
  ),
  async play({ canvasElement, globals }) {
    await expect(getComputedStyle(document.body).getPropertyValue('--cg-default-text')).toBe('')
    await expectDialogsToLook(canvasElement, {
      color: globals.theme === 'dark' ? 'rgb(255, 255, 255)' : 'rgb(0, 0, 0)',
    })
  },
}

export const TwoOnOnePage: StoryObj = {
  parameters: { width: 1100 },
  render: () => (
    <div
      style={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 400px), 1fr))',
        gap: 16,
      }}
    >
      <style>{variables}</style>
      <section aria-label="Paper" className="paper" style={panel('#fffaf0')}>
        <SampleChat theme="light" />
      </section>
      <section aria-label="Night" data-cg-theme="dark" style={panel('#17181c')}>
        <SampleChat />
      </section>
    </div>
  ),
  async play({ canvas }) {
    await expectDialogsToLook(canvas.getByRole('region', { name: 'Paper' }), PAPER)
    await expectDialogsToLook(canvas.getByRole('region', { name: 'Night' }), {
      backgroundColor: 'rgb(23, 24, 28)',
      color: 'rgb(233, 234, 238)',
    })
  },
}

function InShadowRoot({ children }: { children: ReactNode }): ReactElement {
  const [root, setRoot] = useState<ShadowRoot>()
  return (
    <div
      data-testid="host"
      style={{ '--cg-font': 'Georgia, serif' } as CSSProperties}
      ref={(host) => void (host && setRoot(host.shadowRoot ?? host.attachShadow({ mode: 'open' })))}
    >
      {root && createPortal(children, root)}
    </div>
  )
}

/** The stylesheet is only inside the shadow root, and so are the dialogs. Variables come from outside. */
export const InAShadowRoot: StoryObj = {
  name: 'Shadow root',
  parameters: { stylesheet: false },
  render: (_, { globals }) => (
    <InShadowRoot>
      <style>{styles}</style>
      <div>
        <SampleChat theme={globals.theme} />
      </div>
    </InShadowRoot>
  ),
  async play({ canvas, globals }) {
    const root = canvas.getByTestId('host').shadowRoot!
    await waitFor(() => expect(root.querySelector('div')).not.toBeNull())
    const backgroundColor = globals.theme === 'dark' ? 'rgb(23, 24, 28)' : 'rgb(255, 255, 255)'
    const look = { backgroundColor, fontFamily: 'Georgia, serif', position: 'fixed' }
    await expectDialogsToLook(root.querySelector('div')!, look, root)
  },
}
