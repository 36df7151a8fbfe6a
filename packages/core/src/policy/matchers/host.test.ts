import { expect, test } from 'vitest'
import { hostMatcher } from './host.js'

// These URLs are only parsed. None is fetched.
test.each([
  ['https://example.com/a?b#c', 'example.com', true, true],
  ['HTTP://EXAMPLE.com.:8080', 'Example.COM', true, true],
  ['https://guest@example.com', 'example.com', true, true],
  ['https://bücher.example', 'xn--bcher-kva.example', true, true],
  ['https://example.com', 'example.com:443', true, true],
  ['http://0xc0.0.2.1', '192.0.2.1', true, true],
  ['http://[2001:db8:0::1]:81/', '[2001:db8::1]', true, true],
  ['https://api.example.com', 'example.com', false, true],
  ['example.com/a', 'example.com', false, true],
  ['example.com:8080/a', 'example.com', false, true],
  ['ftp://EXAMPLE.com/a', 'example.com', false, true],
  ['https://example.com\\@other.test', 'example.com', false, true],
  ['https://example.com:8443', 'example.com:443', false, false],
  ['https://example.com@other.test', 'example.com', false, false],
  ['https://example.com.other.test', 'example.com', false, false],
  ['https://notexample.com', 'example.com', false, false],
  ['https://other.test/example.com#@example.com', 'example.com', false, false],
  ['https://other.test\\@example.com', 'example.com', false, undefined],
  ['http://[::ffff:192.0.2.1]:81', '192.0.2.1', false, undefined],
  ['blob:https://example.com/a', 'example.com', false, undefined],
  ['/a', 'example.com', false, undefined],
  ['', 'example.com', false, undefined],
  ['https://example.com', '*.example.com', false, undefined],
  ['https://example.com', 'example.com/docs', false, undefined],
  ['https://example.com', '', false, undefined],
])('%j against %j: allowed is %s, denied is %s', (url, host, allowed, denied) => {
  expect([hostMatcher.allows(url, [host]).covered, hostMatcher.denies(url, host)]).toEqual([allowed, denied])
})

test.each([
  ['https://API.example.com./a', ['api.example.com']],
  ['http://example.com:3000/a', ['example.com:3000']],
  ['https://bücher.example', ['xn--bcher-kva.example']],
  ['file:///a', []],
  ['notes.txt', []],
])('for %j it suggests %j', (url, hosts) => {
  expect(hostMatcher.suggest(url, [])).toEqual(hosts)
})
