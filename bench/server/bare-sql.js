// The baseline: the least that a durable, first-wins answer can cost.

export const createBareTable = (pool) =>
  pool.query(
    'create table bare (key text primary key, revision integer not null, status text not null, data text)',
  )

export async function addBareRows(pool, count) {
  const { rows } = await pool.query(
    `insert into bare select gen_random_uuid(), 0, 'pending', repeat('x', 500) from generate_series(1, $1)
     returning key, revision`,
    [count],
  )
  return rows
}

export async function bareUpdate(pool, key, revision) {
  const sql = `update bare set status = 'denied', revision = revision + 1 where key = $1 and revision = $2`
  return (await pool.query(sql, [key, revision])).rowCount === 1
}
