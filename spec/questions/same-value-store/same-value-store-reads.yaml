wording: same-value-store-reads
format: 2
question: same-value-store
status: rejected
links: [https://github.com/AliveToolkit/alive2/pull/126, https://github.com/AliveToolkit/alive2/issues/1058]
text: |
  A store of the well-defined value that a load of its type would give there acts as that load. It changes nothing,
  and is no write for ``constant``, ``readonly`` or ``memory``.
replace:
  # It writes the old bytes back, since undef there is the same value in one reading and not in the next.
  store.effects.write: >
    when(not (volatile and object_of(p).constant),
         write(p, [held[n] if is_same else given[n] for n in range(store_size(T))]))
add:
  store.writing.happens: not is_same
  store.reading: {pointer: p, size: store_size(T), alignment: align, happens: is_same}
  store.let.held: read(p, store_size(T))
  store.let.given: stored_bytes(x)
  store.let.old: loaded_lanes(held, T)
  store.let.new: flatten(split(x))
  store.let.is_same: >
    not volatile and object_of(p).alive
    and all(given[n].written_as == 0 or given[n].written_as == held[n].written_as for n in range(store_size(T)))
    and all(not poison(old[n]) and not poison(new[n]) and bits(old[n]) == bits(new[n])
            and (not is_pointer(new[n]) or old[n].provenance == new[n].provenance) for n in range(lanes(new)))
expect:
  # A store of an `i4` that is there already leaves the spare bits as they were, poison perhaps. Any other sets them.
  law.monotone.store: refuted
  constant-keeps-a-store-of-its-value: proved
  write-back-is-introduced: proved
  store-to-a-constant-is-unreachable: refuted
