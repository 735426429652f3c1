//! Reading a picture of a terminal from a file.
