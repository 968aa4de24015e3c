//! Sentences about test positions.
