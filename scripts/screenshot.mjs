// `npm run screenshot`: makes the README's picture from the real demo.
import { fileURLToPath } from 'node:url'
import { serveDemo } from '../apps/demo/src/test-support/serve.mjs'
import { ensureChromium, launchChromium } from './chromium.mjs'

const path = fileURLToPath(new URL('../docs/images/demo.png', import.meta.url))

ensureChromium()
const demo = await serveDemo()
const browser = await launchChromium()
try {
  const page = await browser.newPage({
    viewport: { width: 1140, height: 720 },
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
  })
  await page.goto(demo.url)
  await page.getByRole('radio', { name: 'Support desk' }).click()
  await page.getByRole('button', { name: 'Refund €18.50 on order 1181' }).click()
  await page.getByRole('button', { name: 'Refund €99 on order 1182', exact: true }).click()
  await page.getByText('Refund €99.00 to order 1182?').waitFor()
  await page.getByRole('img', { name: 'Replying' }).waitFor({ state: 'detached' })
  await page.mouse.move(0, 0)
  await page.screenshot({ path })
  console.log(`Wrote ${path}`)
} finally {
  await browser.close()
  await demo.close()
}
