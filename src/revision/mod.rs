//! How one statement revises another.
