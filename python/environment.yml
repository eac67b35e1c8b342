# What `make test-python` needs.
name: ctxserve
channels: [conda-forge]
dependencies:
  - python=3.12
  - gymnasium
  - httpx
  - numpy
  - pillow
  - websockets
  - hatchling
  - pip
  - mypy
  - pytest
  - ruff
