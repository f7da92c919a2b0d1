set positional-arguments

xtask := "cargo run --quiet --manifest-path " + quote(justfile_directory() / "Cargo.toml") + " --package xtask --"

# List the recipes
[private]
default:
    @{{ quote(just_executable()) }} --list --unsorted

# Bundle, run every test, and review the snapshots that changed
test: bundle
    #!/usr/bin/env bash
    set -euo pipefail
    pending() { compgen -G 'snapshots/*.snap.new' >/dev/null; }
    rm -f snapshots/*.snap.new
    status=0
    INSTA_UPDATE=new cargo test --no-fail-fast --quiet || status=$?
    pending || exit "$status"
    if [[ ! -t 0 || ! -t 1 ]]; then
        echo 'Snapshots differ, as shown above. Run `just test` in a terminal to review them.' >&2
        exit 1
    fi
    PATH="$PATH:$PWD/target/tools/bin"
    command -v cargo-insta >/dev/null || cargo install --locked --root target/tools cargo-insta
    cargo insta review
    echo 'Running the tests again with the reviewed snapshots.'
    INSTA_UPDATE=no cargo test --no-fail-fast --quiet

# Regenerate the three submission.rs files
bundle:
    @cargo xtask bundle

# Check the format and the lints
check:
    cargo fmt --all --check
    cargo clippy --workspace --all-targets -- --deny warnings

# Time the submission files against C and the I/O floor
bench: bundle
    @cargo xtask bench

# Find and shrink an input that a solution fails: just stress NAME [-- COMMAND...]
[no-cd]
[no-exit-message]
stress *arguments:
    @{{ xtask }} stress "$@"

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
