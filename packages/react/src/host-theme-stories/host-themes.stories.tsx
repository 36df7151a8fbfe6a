import type { Meta, StoryObj } from '@storybook/react-vite'
import type { CSSProperties } from 'react'
import { expect, fireEvent, waitFor } from 'storybook/test'
import { Chat, InAShadowRoot } from '../../examples/stories/themes.js'
import shadcn from '../../examples/themes/shadcn.css?raw'
import variables from '../../examples/themes/variables.css?raw'
import vscode from '../../examples/themes/vscode.css?raw'
import { example } from '../test-support/example.js'
import { expectDialogsToLook } from './test-support/dialog-looks.js'
import { buildTailwind, vscodeVariables } from './test-support/hosts.js'
import { VariableEditor } from './test-support/variable-editor.js'

/** Change a variable below, then copy the CSS. The stories in the sidebar show each recipe on a page of its own. */
export default { title: 'Theming', parameters: { manual: ['docs/theming.md'] } } satisfies Meta

/** Shows a theme's CSS as its code. One that restyles the whole page is tagged to stay off the Docs page. */
const themed = (css: string | undefined, story: StoryObj): StoryObj =>
  example(Chat, {
    ...story,
    parameters: { ...story.parameters, docs: { source: css && { code: css, language: 'css' } } },
  })

export const Editor = example(Chat, {
  parameters: { width: 1100 },
  render: (_, { globals }) => (
    <VariableEditor key={globals.theme}>
      <Chat />
    </VariableEditor>
  ),
  async play({ canvas }) {
    await fireEvent.change(await canvas.findByLabelText('--cg-radius-small'), { target: { value: '14px' } })
    await expect(getComputedStyle(await canvas.findByRole('button', { name: 'Deny' })).borderRadius).toBe(
      '14px',
    )
    await expect(canvas.getByLabelText('Your CSS')).toHaveValue(':root {\n  --cg-radius-small: 14px;\n}')
  },
})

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
export const VariablesOnly = themed(variables, {
  render: () => (
    <div className="paper" style={panel('#fffaf0')}>
      <style>{variables}</style>
      <Chat theme="light" />
    </div>
  ),
  play: ({ canvasElement }) => expectDialogsToLook(canvasElement, PAPER),
})

const PAGE = 'rounded-xl bg-(--card) p-4'
const BUTTON = 'mt-4 rounded-md border border-(--border) px-3 py-1.5 text-sm text-(--card-foreground)'

/** Built by Tailwind, reset included. Its utilities win over the components' own rules. */
export const ShadcnAndTailwind: StoryObj = {
  ...themed(shadcn, {
    parameters: { stylesheet: false },
    loaders: async () => ({ css: await buildTailwind(`${PAGE} ${BUTTON} gap-3`) }),
    render: (_, { loaded, globals }) => (
      <div className={globals.theme === 'dark' ? `dark ${PAGE}` : PAGE}>
        <style>{loaded.css}</style>
        <Chat className="gap-3" buttonClassName={BUTTON} />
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
  }),
  tags: ['!autodocs'],
}

export const VsCode: StoryObj = {
  ...themed(vscode, {
    render: (_, { globals }) => (
      <div style={panel('var(--vscode-editor-background)')}>
        <style>{vscodeVariables(globals.theme) + vscode}</style>
        <Chat />
      </div>
    ),
    play: ({ canvasElement, globals }) =>
      expectDialogsToLook(canvasElement, {
        color: globals.theme === 'dark' ? 'rgb(204, 204, 204)' : 'rgb(59, 59, 59)',
        fontFamily: 'Ubuntu, sans-serif',
      }),
  }),
  tags: ['!autodocs'],
}
VsCode.storyName = 'VS Code'

/** Plain, and all of it works. The one rule here is the host's own, for the page. */
export const NoStylesheet: StoryObj = {
  ...themed(undefined, {
    parameters: {
      stylesheet: false,
      // The size of a button is the browser's here, which WCAG exempts.
      a11y: { config: { rules: [{ id: 'target-size', enabled: false }] } },
    },
    render: (_, { globals }) => (
      <>
        <style>{`body { color-scheme: ${globals.theme}; color: CanvasText; font: 14px/1.45 system-ui, sans-serif }`}</style>
        <Chat />
      </>
    ),
    async play({ canvasElement, globals }) {
      await expect(getComputedStyle(document.body).getPropertyValue('--cg-default-text')).toBe('')
      await expectDialogsToLook(canvasElement, {
        color: globals.theme === 'dark' ? 'rgb(255, 255, 255)' : 'rgb(0, 0, 0)',
      })
    },
  }),
  tags: ['!autodocs'],
}

export const TwoOnOnePage = themed(variables, {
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
        <Chat theme="light" />
      </section>
      <section aria-label="Night" data-cg-theme="dark" style={panel('#17181c')}>
        <Chat />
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
})

/** The stylesheet is only inside the shadow root, and so are the dialogs. Variables come from outside. */
export const ShadowRoot = example(InAShadowRoot, {
  parameters: { stylesheet: false },
  render: (_, { globals }) => (
    <div data-testid="page">
      <InAShadowRoot theme={globals.theme} />
    </div>
  ),
  async play({ canvas, globals }) {
    const root = canvas.getByTestId('page').firstElementChild!.shadowRoot!
    await waitFor(() => expect(root.querySelector('div')).not.toBeNull())
    const backgroundColor = globals.theme === 'dark' ? 'rgb(23, 24, 28)' : 'rgb(255, 255, 255)'
    const look = { backgroundColor, fontFamily: 'Georgia, serif', position: 'fixed' }
    await expectDialogsToLook(root.querySelector('div')!, look, root)
  },
})
