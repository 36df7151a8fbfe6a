import { expect, test } from 'vitest'
import type { App } from '../test-support/views-page/page.js'
import { serveViewsPage } from '../test-support/views-page/serve.js'

declare const app: App
const { open, requests } = serveViewsPage()

test('a result runs no script and fetches nothing until the person asks for its image', async () => {
  const page = await open()
  await page.evaluate(() => {
    const remote = (path: string): string => `${location.origin}/remote/${path}`
    const script = "top.document.title='ran'"
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="${script}"><image href="${remote('svg')}"/></svg>`
    return app.returns({
      content: [
        {
          type: 'text',
          text: `<img src="${remote('html')}" onerror="${script}"> ![](${remote('markdown')})`,
        },
        { type: 'image', mimeType: 'image/svg+xml', data: btoa(svg) },
        { type: 'image', mimeType: 'image/png', url: remote('image') },
        { type: 'image', mimeType: 'image/png', url: `javascript:${script}` },
        { type: 'audio', mimeType: 'audio/wav', url: remote('audio') },
        { type: 'resource_link', name: 'Report', uri: ` java\nscript:${script}` },
        {
          type: 'resource',
          resource: { uri: 'a.html', mimeType: 'text/html', blob: btoa(`<script>${script}</script>`) },
        },
      ],
    })
  })
  await page.getByRole('button', { name: /^read/ }).click()
  await page
    .getByRole('img', { name: 'Image returned by the tool' })
    .evaluate((image: HTMLImageElement) => image.decode())
  const links = await page
    .getByRole('link')
    .evaluateAll((all: HTMLAnchorElement[]) => all.map((link) => link.href))
  expect(links).toEqual([
    expect.stringMatching(/^http:/),
    expect.stringMatching(/^data:application\/octet-stream;/),
  ])

  await page.getByRole('button', { name: /^Load image from 127/ }).click()
  await page.getByText('The image could not be shown.').waitFor()
  expect(requests.filter((path) => path.startsWith('/remote'))).toEqual(['/remote/image'])
  expect(await page.title()).toBe('')
})

test('Copy takes the whole of a folded result', async () => {
  const page = await open({ permissions: ['clipboard-read', 'clipboard-write'] })
  const text = `${'a line\n'.repeat(5000)}the end`
  await page.evaluate((text) => app.returns(text), text)
  await page.getByRole('button', { name: /^read/ }).click()
  await page.getByRole('button', { name: 'Copy' }).click()
  await page.getByText('Copied').waitFor()
  expect((await page.evaluate(() => navigator.clipboard.readText())).replaceAll('\r', '')).toBe(text)
})
