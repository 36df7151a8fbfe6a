/** Version 1: conversations, calls, turns, grants, leases and claims. */
export const CALLS_AND_GRANTS: string = `
  create table callgate_conversations (
    id text primary key,
    -- Tells a conversation from a deleted one with the same id.
    generation text not null default gen_random_uuid(),
    -- Raised under this row's lock, so that changes become visible in the order of their numbers.
    seq bigint not null default 0,
    updated_at timestamptz not null default now()
  );

  create table callgate_calls (
    conversation text not null references callgate_conversations on delete cascade,
    key text not null,
    position bigint not null,
    seq bigint not null,
    revision integer not null,
    turn text not null,
    "group" text,
    -- Null once the call's turn no longer waits for it.
    open_status text,
    deadline bigint,
    -- The instance whose death would strand the call.
    worker text,
    -- Null once the call is removed. The row stays, to tell clients that resume.
    data text,
    -- Apart from data, so that a change of status neither rewrites nor resends long arguments.
    args text,
    args_seq bigint not null,
    primary key (conversation, key)
  );
  -- The condition always holds. It keeps a planner with no statistics from using this index to find a key.
  create index on callgate_calls (conversation, seq) where seq > 0;
  create index on callgate_calls (conversation, turn, position) where open_status is not null;
  create index on callgate_calls (deadline) where deadline is not null;
  create index on callgate_calls (worker) where worker is not null;
  create index on callgate_calls (conversation) where open_status = 'allowed';

  create table callgate_deltas (
    conversation text not null references callgate_conversations on delete cascade,
    seq bigint not null,
    key text not null,
    start integer not null,
    text text not null,
    primary key (conversation, seq)
  );

  create table callgate_turns (
    conversation text not null references callgate_conversations on delete cascade,
    turn text not null,
    held boolean not null default true,
    -- The instance that is reading the turn's stream, or running onTurnEnd for it.
    worker text,
    submitted boolean not null default false,
    "group" text,
    reply text,
    attempts integer not null default 0,
    retry_at timestamptz not null default '-infinity',
    primary key (conversation, turn)
  );
  create index on callgate_turns (conversation) where held;

  create table callgate_grants (
    person text not null,
    -- Empty for a grant that holds in all of the person's conversations.
    conversation text not null,
    id text not null,
    seq bigserial,
    data text not null,
    primary key (person, conversation, id)
  );
  create index on callgate_grants (conversation) where conversation <> '';

  create table callgate_instances (id text primary key, expires_at timestamptz not null);
  create table callgate_claims (id text primary key, claimed_at timestamptz not null default now());

  -- Changes whenever the grants that apply to a conversation do.
  create function callgate_grants_stamp(owner text, chat text) returns text language plpgsql stable
  set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
  begin
    return (
      select count(*) || ':' || coalesce(sum(seq), 0) from callgate_grants
      where person = owner and conversation in ('', chat)
    );
  end $$;

  -- Applies a conversation's writes in order, as one transaction. Returns no row if it has been deleted.
  -- Its plans are made once per connection, perhaps while the tables are empty, so they must use the indexes.
  create function callgate_write(chat text, known_generation text, owner text, instance text, writes jsonb)
  returns table (base bigint, won boolean[], stamp text) language plpgsql
  set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
  declare
    w jsonb;
    n bigint;
    applied boolean;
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
            w->>'worker', w->>'data', w->>'args', n
          ) on conflict do nothing;
        else
          update callgate_calls set
            seq = n, revision = revision + 1, open_status = w->>'openStatus',
            deadline = (w->>'deadline')::bigint, worker = w->>'worker', data = w->>'data',
            args = coalesce(w->>'args', args), args_seq = case when w ? 'args' then n else args_seq end
          where conversation = chat and key = w->>'key'
            and revision = (w->>'revision')::integer - 1 and data is not null;
        end if;
        applied := found;
        if applied and w ? 'args' and w->>'revision' <> '0' then
          delete from callgate_deltas where conversation = chat and key = w->>'key';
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
        set seq = n, data = null, args = null, open_status = null, deadline = null, worker = null
        where conversation = chat and key = w->>'key';
        delete from callgate_deltas where conversation = chat and key = w->>'key';
      when 'hold' then
        insert into callgate_turns (conversation, turn, worker, submitted, "group")
        values (chat, w->>'turn', instance, w ? 'submitted', w->>'group') on conflict do nothing;
      when 'reply' then
        update callgate_turns set reply = w->>'reply' where conversation = chat and turn = w->>'turn' and held;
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
