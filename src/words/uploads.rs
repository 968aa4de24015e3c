//! Sentences about archives, uploads and copies.
