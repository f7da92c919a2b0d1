set positional-arguments

xtask := "cargo run --quiet --manifest-path " + quote(justfile_directory() / "Cargo.toml") + " --package xtask --"

# List the recipes
[private]
default:
    @{{ quote(just_executable()) }} --list --unsorted

# Bundle, judge, and review the snapshots that changed: just test [NAME]
[no-exit-message]
test *arguments:
    @cargo xtask test "$@"

# Make the folder of a new problem: just new NAME
[no-exit-message]
new *arguments:
    @cargo xtask new "$@"

# Regenerate each problem's submission.rs
[no-exit-message]
bundle *arguments:
    @cargo xtask bundle "$@"

# Check format, lints, fresh submissions, and that no debugging output is left
check:
    cargo fmt --all --check
    cargo clippy --workspace --all-targets -- --deny warnings
    cargo xtask bundle --check
    cargo test --quiet --package xtask --test tools -- --ignored

# Time the solutions against C, and fastio against the standard library: just bench [NAME]
[no-exit-message]
bench *arguments:
    @cargo xtask bench "$@"

# Find and shrink an input that a solution fails: just stress NAME [-- COMMAND...]
[no-cd]
[no-exit-message]
stress *arguments:
    @{{ xtask }} stress "$@"

# Run a solution on one input, as stress does: just replay NAME FILE [-- COMMAND...]
[no-cd]
[no-exit-message]
replay *arguments:
    @{{ xtask }} replay "$@"

# Write test files: just gen NAME --out DIR
[no-cd]
[no-exit-message]
gen *arguments:
    @{{ xtask }} gen "$@"

# Draw an input and its answer: just draw NAME FILE --out PICTURE.svg
[no-cd]
[no-exit-message]
draw *arguments:
    @{{ xtask }} draw "$@"

# Redraw the pictures in the docs
pictures:
    @for file in docs/pictures/*.in; do cargo xtask draw "$(basename "$file" .in)" "$file" --out "${file%.in}.svg"; done
