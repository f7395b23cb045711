//! The buffers and the decision.
