/** Version 3: one function for all the writes that share a statement, and claims that come with their allow. */
export const SHARED_WRITES: string = `
  -- Takes each conversation's request in turn. One that has been deleted gets no row.
  -- A lone commit that stores neither arguments nor a question, such as an answer or a result, is made here:
  -- callgate_write would store the same, at more cost. One with ifSeq and ifStamp is an allow and its claim together.
  create function callgate_write_each(requests jsonb)
  returns table (n integer, base float8, won boolean[], "grantsStamp" text) language plpgsql
  set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
  declare
    r record;
  begin
    n := 0;
    for r in select * from jsonb_to_recordset(requests) as (
      chat text, generation text, owner text, instance text, writes jsonb, key text, revision integer,
      "openStatus" text, deadline bigint, worker text, data text, brief text, audit text, "ifSeq" bigint, "ifStamp" text
    ) loop
      n := n + 1;
      if r.writes is not null then
        select * into base, won, "grantsStamp" from callgate_write(r.chat, r.generation, r.owner, r.instance, r.writes);
        if found then return next; end if;
        continue;
      end if;

      update callgate_conversations set seq = seq + 1, updated_at = now()
      where id = r.chat and generation = r.generation
      returning seq - 1 into base;
      continue when not found;
      -- In a statement of its own, so that it sees what was stored while the update waited for its lock.
      "grantsStamp" := callgate_grants_stamp(r.owner, r.chat);

      update callgate_calls set
        seq = base + 1, revision = r.revision, open_status = r."openStatus", deadline = r.deadline,
        worker = r.worker, data = r.data, brief = r.brief
      where conversation = r.chat and key = r.key and data is not null and case
        when r."ifSeq" is null then revision = r.revision - 1
        else revision = r.revision - 2 and base = r."ifSeq" and "grantsStamp" = r."ifStamp" end;
      won := array[found];
      if found then
        delete from callgate_questions where conversation = r.chat and key = r.key;
        if r.audit is not null then
          insert into callgate_audit (conversation, data) values (r.chat, r.audit);
        end if;
      end if;
      return next;
    end loop;
  end $$;
  `
