"""The loader, and a folder for each variant with its files and rule classes."""
