"""The borders: files, links and packs coming in. Only this package needs pydantic and PyYAML."""
