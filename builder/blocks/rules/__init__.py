"""The rule blocks, declared by family. Settings take effect through options of the same name."""
