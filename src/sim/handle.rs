//! The name of a live enemy.

slotmap::new_key_type! {
    /// Names an actor. It carries a generation, so once its actor is gone it finds nothing (rule 13).
    pub struct Handle;
}
