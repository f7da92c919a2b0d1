//! Symmetries, and the lattice shapes that they move. A shape is checked as it is built.

pub mod board;
pub mod grid;
pub mod stacking;
pub mod symmetry;

/// The most that a shape may measure in any direction.
const MAX_SIZE: usize = 100;

fn check_size(size: usize) -> Result<(), String> {
    match size {
        0 => Err("the size must be at least 1".to_string()),
        1..=MAX_SIZE => Ok(()),
        _ => Err(format!("the size must be at most {}", MAX_SIZE)),
    }
}
