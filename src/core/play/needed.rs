//! Keeping only the steps that a placement needs.

/// The last of `steps`, and each earlier one that a kept step `needs`. That is asked as `needs(later, earlier)`.
pub fn only_needed<S>(steps: Vec<S>, needs: impl Fn(&S, &S) -> bool) -> Vec<S> {
    let mut kept: Vec<S> = Vec::new();
    for step in steps.into_iter().rev() {
        if kept.is_empty() || kept.iter().any(|later| needs(later, &step)) {
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}
