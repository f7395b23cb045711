//! What the models know about a sentence.
