//! The library, as the web page calls it.
