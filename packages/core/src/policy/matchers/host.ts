import type { Matcher } from '../rule.js'
import { wholeCoverage } from './coverage.js'

/** A web URL whose host every parser reads alike: no backslash, space or second `@` before the path. */
const PLAIN_URL = /^https?:\/\/([^\s\\/?#@]*@)?[^\s\\/?#@%]+([/?#]|$)/i

function parse(text: string): URL | undefined {
  try {
    return new URL(text)
  } catch {
    return undefined
  }
}

function nameOf(url: URL): string {
  return url.hostname.toLowerCase().replace(/\.$/, '')
}

/** Whether a URL is at a pattern's host, or undefined when the pattern is not `host` or `host:port`. */
function isAt(url: URL, pattern: string, subdomains?: boolean): boolean | undefined {
  const wanted = parse(`http://${pattern}`)
  if (!wanted || /^\.|[\\/?#@*]/.test(pattern)) return
  const name = nameOf(url)
  const port = /:(\d+)$/.exec(pattern)?.[1]
  if (port && +port !== +(url.port || (url.protocol === 'https:' ? 443 : 80))) return false
  return name === nameOf(wanted) || (!!subdomains && name.endsWith(`.${nameOf(wanted)}`))
}

function plainUrl(value: string): URL | undefined {
  return PLAIN_URL.test(value) ? parse(value) : undefined
}

/** Judges `{ host }` by parsed URL. An allow is for that host alone; a deny covers its subdomains too. */
export const hostMatcher: Matcher = {
  type: 'host',
  allows(value, patterns) {
    const url = plainUrl(value)
    return wholeCoverage(value, url && patterns.find((pattern) => isAt(url, pattern)))
  },
  denies(value, pattern) {
    const parsed = parse(value)
    const url = parsed?.host ? parsed : parse(`http://${value}`)
    const hit = url && isAt(url, pattern, true)
    // An IPv6 address that starts with zeros can be an IPv4 address in another spelling.
    return hit || (plainUrl(value) && !/^\[::.*:/.test(url!.hostname) ? hit : undefined)
  },
  suggest(value) {
    const url = plainUrl(value)
    const pattern = url && nameOf(url) + (url.port && `:${url.port}`)
    return pattern && isAt(url, pattern) ? [pattern] : []
  },
}

/** One address, with nothing that a mail server could read as a second address or a route. */
const PLAIN_ADDRESS = /^[\p{L}\d.+'_-]+@([\p{L}\d.-]+)$/u

/** Judges `{ domain }`. An allow is for that domain alone; a deny covers its subdomains too. */
export function isAtDomain(address: string, domain: string, subdomains: boolean): boolean | undefined {
  const url = parse(`http://${PLAIN_ADDRESS.exec(address)?.[1] ?? ''}`)
  return url && isAt(url, domain, subdomains)
}
