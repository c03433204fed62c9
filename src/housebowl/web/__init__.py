"""The web app: the server, and the pages that it serves. docs/hosting.md is its manual."""
