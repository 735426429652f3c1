"""The steps that turn pinned packages into the files of this folder."""
