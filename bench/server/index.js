// The server on real PostgreSQL: what an answer, a first page and a stalled reader cost.
import pg from 'pg'
import { startCluster } from '../../packages/server/test-support/postgres-cluster.mjs'
import { machine, paragraphs } from '../support/report.js'
import { answers } from './answers.js'
import { firstPages } from './first-pages.js'
import { stalledReaders } from './stalled-readers.js'

export default async function server() {
  const cluster = await startCluster()
  let databases = 0
  async function newDatabase() {
    const name = `bench_${databases++}`
    const client = new pg.Client(cluster.url)
    await client.connect()
    await client.query(`create database ${name}`).finally(() => client.end())
    return Object.assign(new URL(cluster.url), { pathname: name }).href
  }

  try {
    return paragraphs(
      await answers(await newDatabase()),
      await firstPages(newDatabase),
      await stalledReaders(await newDatabase()),
      `${machine()} PostgreSQL ${cluster.version} with its default durability, the instances and the clients share that machine.`,
    )
  } finally {
    await cluster.stop()
  }
}
