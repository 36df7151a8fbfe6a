/** Version 2: the inbox, the audit trail, large results and child calls. Version 1's statements still work on it. */
export const QUESTIONS_AND_AUDIT: string = `
  alter table callgate_conversations
    add column owner_id text,
    -- Its seq when it last passed from one owner to another.
    add column owned_after bigint not null default 0;
  alter table callgate_turns add column container text;
  alter table callgate_calls
    -- Data without its result, where that is large.
    add column brief text,
    add column parent text;
  -- The condition always holds, as in the index by seq.
  create index on callgate_calls (conversation, position) where position > 0;
  create index on callgate_calls (conversation, parent) where parent is not null and open_status is not null;

  -- One row for each call that waits for a person.
  create table callgate_questions (
    conversation text not null references callgate_conversations on delete cascade,
    key text not null,
    -- Changes when the call asks something else, and not for a draft or a first approval.
    question text not null,
    revision integer not null,
    -- Null until an instance has asked configure about a question from version 1.
    owner_id text,
    -- Its place in every inbox.
    place bigserial,
    changed_at timestamptz not null default clock_timestamp(),
    -- When onQuestion is due. Null once it has been dealt with.
    tell_at timestamptz default '-infinity',
    -- The instance that is running onQuestion.
    worker text,
    attempts integer not null default 0,
    primary key (conversation, key)
  );
  create index on callgate_questions (place);
  create index on callgate_questions (owner_id, place);
  create index on callgate_questions (conversation, place) where place > 0;
  create index on callgate_questions (place) where tell_at is not null;
  insert into callgate_questions (conversation, key, question, revision)
    select conversation, key, revision, revision
    from callgate_calls join callgate_conversations on id = conversation
    where open_status = 'pending' order by updated_at, position;

  -- No foreign key: the trail can outlive its conversation.
  create table callgate_audit (
    id bigserial primary key,
    conversation text not null,
    at timestamptz not null default date_trunc('milliseconds', clock_timestamp()),
    data text not null
  );
  create index on callgate_audit (conversation, id);
  create index on callgate_audit (at);

  -- What has changed in a conversation, from one snapshot. Planning this would cost more than running it, so it is
  -- a function. Drivers agree on float8, and not on bigint.
  create function callgate_read(chat text, owner text, since bigint, deltas_since bigint, whole boolean)
  returns table (kind text, key text, seq float8, "position" float8, args_seq float8, data text, args text, worker text)
  language plpgsql stable rows 10 set enable_seqscan = off set plan_cache_mode = force_generic_plan set jit = off as $$
  #variable_conflict use_column
  begin
    return query
      select 'conversation', generation, seq::float8, 0::float8, 0::float8, callgate_grants_stamp(owner, id), null, null
      from callgate_conversations where id = chat
      union all select 'call', key, seq, position, args_seq,
        case when whole or parent is not null then data else coalesce(brief, data) end,
        case when args_seq > since then args end, worker
      from callgate_calls where conversation = chat and seq > since and seq > 0
      union all select 'delta', key, seq, start, 0, text, null, null
      from callgate_deltas where conversation = chat and seq > deltas_since
      union all select 'held', turn, 0, 0, 0, null, null, worker
      from callgate_turns where conversation = chat and held;
  end $$;

  -- Applies a conversation's writes in order, as one transaction. Returns no row if it has been deleted.
  -- Its plans are made once per connection, perhaps while the tables are empty, so they must use the indexes.
  create or replace function callgate_write(chat text, known_generation text, owner text, instance text, writes jsonb)
  returns table (base bigint, won boolean[], stamp text) language plpgsql
  set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
  declare
    w jsonb;
    n bigint;
    applied boolean;
    asking text;
  begin
    update callgate_conversations set seq = seq + jsonb_array_length(writes), updated_at = now()
    where id = chat and generation = known_generation
    returning seq - jsonb_array_length(writes) into base;
    if not found then return; end if;

    n := base;
    for w in select jsonb_array_elements(writes) loop
      n := n + 1;
      applied := true;
      case w->>'type'
      when 'call' then
        if w->>'revision' = '0' then
          insert into callgate_calls values (
            chat, w->>'key', n, n, 0, w->>'turn', w->>'group', w->>'openStatus', (w->>'deadline')::bigint,
            w->>'worker', w->>'data', w->>'args', n, w->>'brief', w->>'parent'
          ) on conflict do nothing;
        else
          update callgate_calls set
            seq = n, revision = revision + 1, open_status = w->>'openStatus',
            deadline = (w->>'deadline')::bigint, data = w->>'data', brief = w->>'brief',
            worker = case when w ? 'keepsWorker' then worker else w->>'worker' end,
            args = coalesce(w->>'args', args), args_seq = case when w ? 'args' then n else args_seq end
          where conversation = chat and key = w->>'key'
            and revision = (w->>'revision')::integer - 1 and data is not null;
        end if;
        applied := found;
        if applied and w ? 'args' and w->>'revision' <> '0' then
          delete from callgate_deltas where conversation = chat and key = w->>'key';
        end if;
        -- An instance that still runs the earlier release names no question.
        asking := coalesce(w->>'question', case when w->>'openStatus' = 'pending' then w->>'revision' end);
        if applied and asking is null then
          delete from callgate_questions where conversation = chat and key = w->>'key';
        elsif applied then
          insert into callgate_questions as q (conversation, key, question, revision, owner_id)
          values (chat, w->>'key', asking, (w->>'revision')::integer, owner)
          on conflict (conversation, key) do update set
            question = asking, revision = excluded.revision, changed_at = excluded.changed_at,
            tell_at = case when q.question = asking then q.tell_at else excluded.tell_at end,
            worker = case when q.question = asking then q.worker end,
            attempts = case when q.question = asking then q.attempts else 0 end;
        end if;
        if applied and w ? 'audit' then
          insert into callgate_audit (conversation, data) values (chat, w->>'audit');
        end if;
      when 'progress' then
        update callgate_calls set seq = n, data = w->>'data'
        where conversation = chat and key = w->>'key'
          and revision = (w->>'revision')::integer and data is not null;
        applied := found;
      when 'delta' then
        insert into callgate_deltas select chat, n, key, (w->>'start')::integer, w->>'text' from callgate_calls
        where conversation = chat and key = w->>'key' and open_status = 'streaming';
        applied := found;
      when 'remove' then
        update callgate_calls
        set seq = n, data = null, brief = null, args = null, open_status = null, deadline = null, worker = null
        where conversation = chat and key = w->>'key';
        delete from callgate_deltas where conversation = chat and key = w->>'key';
        delete from callgate_questions where conversation = chat and key = w->>'key';
      when 'hold' then
        insert into callgate_turns (conversation, turn, worker, submitted, "group")
        values (chat, w->>'turn', instance, w ? 'submitted', w->>'group') on conflict do nothing;
      when 'reply' then
        update callgate_turns set reply = w->>'reply', container = w->>'container'
        where conversation = chat and turn = w->>'turn' and held;
        if found then
          delete from callgate_turns where conversation = chat and turn = w->>'after' and not held;
        end if;
      when 'release' then
        delete from callgate_turns where conversation = chat and turn = w->>'turn' and not submitted;
        update callgate_turns set held = false, worker = null
        where conversation = chat and turn = w->>'turn' and held;
      when 'stop' then
        -- No instance has this name, so the turn is also cleared away as a dead one's would be.
        update callgate_turns set worker = 'stopped'
        where conversation = chat and held and turn = coalesce(w->>'turn', turn);
      when 'withdraw' then
        delete from callgate_turns where conversation = chat and "group" = w->>'group' and not held;
        update callgate_turns set submitted = false, worker = 'stopped'
        where conversation = chat and "group" = w->>'group';
      end case;
      won := array_append(won, applied);
    end loop;
    stamp := callgate_grants_stamp(owner, chat);
    return next;
  end $$;
  `
