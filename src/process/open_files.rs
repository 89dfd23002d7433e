//! The limit on open files, which is often 1,024 and so lower than the limit on connections.

/// The listener, the log, and what the runtime opens.
const BESIDE_CONNECTIONS: u64 = 64;

/// Raises the limit as far as `connections` need and the system allows.
pub fn raise_limit(connections: u32) {
    let wanted = u64::from(connections) + BESIDE_CONNECTIONS;
    match rlimit::increase_nofile_limit(wanted) {
        Ok(limit) if limit >= wanted => {}
        Ok(limit) => tracing::warn!(
            limit,
            wanted,
            "the limit on open files is too low for --max-connections"
        ),
        Err(error) => tracing::warn!(%error, "cannot raise the limit on open files"),
    }
}
